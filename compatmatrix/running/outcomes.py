"""Says how a run went: what failed, in which step and on which device, or where it passed."""

import signal
from collections.abc import Sequence

from compatmatrix.errors import listing
from compatmatrix.model import CPU, Run
from compatmatrix.model.run import Outcome
from compatmatrix.running import child
from compatmatrix.running.child import Record
from compatmatrix.running.job import mistake

_STEPS = {
    "start": "as Python started",
    "import": "on import",
    "search": "as it looked for GPUs",
    "product": "in the matrix product",
    "convolution": "in the convolution",
    "exit": "as Python exited",
}
_WINDOWS_FAULTS = 0xC0000000  # Windows ends a process that crashes with a status from here up


def run_of(record: Record, unused_gpus: Sequence[str]) -> Run:
    """`unused_gpus` are those that it should have used, so that to use none is to fall back."""
    outcome, said, error = _outcome(record, unused_gpus)
    devices = tuple(dict.fromkeys([*(device for device, _, _ in record.results), *filter(None, [record.device])]))
    summary = " ".join(filter(None, (record.framework, record.version, said)))
    return Run(record.framework, record.version, outcome, devices, summary, error, record.output, record.seconds)


def used_a_gpu(record: Record) -> bool:
    return any(device != CPU for device, _, _ in record.results)


def _outcome(record: Record, unused_gpus: Sequence[str]) -> tuple[Outcome, str, str]:
    """With the rest of a sentence about the framework, and the error if it printed none itself."""
    where = _where(record.step, record.device)
    if record.exception:
        return "failed", f"failed {where}.", ""
    for device, operation, result in record.results:
        if error := mistake(operation, result):
            return "wrong-result", f"gave wrong numbers {_where(operation, device)}.", error
    if record.exit_code is None:
        return "timed-out", f"was stopped after {child.TIME_LIMIT:g} seconds, {where}.", ""
    if record.exit_code < 0 or record.exit_code >= _WINDOWS_FAULTS:
        return "crashed", f"{_death(record.exit_code)} {where}.", ""
    if record.exit_code or record.step != "exit":
        return "failed", f"ended with exit code {record.exit_code} {where}.", ""
    devices = list(dict.fromkeys(_in_words(device) for device, _, _ in record.results))
    if unused_gpus and not used_a_gpu(record):
        did = "fell back to the CPU" if devices else "found no GPU"
        return "fell-back", f"{did}, though this machine has {listing(unused_gpus)}.", ""
    if devices:
        return "passed", f"passed on {listing(devices)}.", ""
    return "imported", "was imported." if record.built_for is None else "was only imported, as it needs a GPU.", ""


def _where(step: str, device: str) -> str:
    return f"{_STEPS[step]} on {_in_words(device)}" if device else _STEPS[step]


def _in_words(device: str) -> str:
    return "the CPU" if device == CPU else device


def _death(exit_code: int) -> str:
    if exit_code > 0:
        return f"crashed with status 0x{exit_code:X}"
    names = {number.value: f"{number.name} ({signal.strsignal(number)})" for number in signal.Signals}
    return f"died of {names.get(-exit_code, f'signal {-exit_code}')}"
