"""Diagnoses what a failed run printed, as a pasted error is."""

from collections.abc import Sequence
from dataclasses import replace

from compatmatrix.errors import printable
from compatmatrix.model import CPU, Answer, Catalog, Reason, Request, Run
from compatmatrix.model.run import RUN_FAILED
from compatmatrix.readers.clues import knowledge
from compatmatrix.readers.clues.findings import Findings
from compatmatrix.readers.pasted.errors import LoggedError, read_signs
from compatmatrix.readers.pasted.failures import Failure, is_harmless, read_failures
from compatmatrix.readers.pasted.known_facts import KnownFacts
from compatmatrix.readers.pasted.text import Text
from compatmatrix.readers.pasted.unexplained import with_errors, with_symbols_dated
from compatmatrix.running.child import Record

_QUOTED = 240  # characters


def diagnosed(
    catalog: Catalog, answer: Answer, findings: Findings, flags: Request, run: Run, record: Record
) -> tuple[Answer, Run, Reason]:
    """The answer with what the catalog knows of the errors, the run with its telling line, and a warning for it."""
    # With no GPU, healthy frameworks complain of the GPU's libraries, so only the exception says what went wrong.
    printed = (not findings.shown.gpus and record.traceback) or record.output
    text = Text([(f"the run of {run.framework}", printed)], numbered=False)
    known = KnownFacts(catalog, findings._replace(ran=frozenset([run.framework])), flags, text)
    errors = [error for error in read_signs(catalog, text)[1] if not is_harmless(text, error.line)]
    if errors := with_symbols_dated(errors, text, known):
        answer = with_errors(answer, errors, [], known)
    failures = _failures(Text([("", record.exception)]) if record.exception else text, run, findings)
    line = printable(run.error or _telling_line(record, errors, failures))
    run = replace(run, error=line if len(line) <= _QUOTED else f"{line[:_QUOTED]} ...")
    kind = next((failure.kind for failure in failures if "cause" in failure.kind), None)
    advice = {} if errors else kind or knowledge()["run_outcomes"][run.outcome]
    remedy = " ".join(filter(None, (advice.get("cause"), advice.get("remedy"))))
    return answer, run, Reason(RUN_FAILED, run.summary, error=run.error, remedy=remedy)


def _failures(text: Text, run: Run, findings: Findings) -> list[Failure]:
    """The most telling first. Where a crash has words of its own, those are."""
    found = read_failures(text, findings.shown.gpus or [CPU])
    failures = [failure for failure in found if failure.kind["grade"] != "vague"]
    if run.outcome in ("wrong-result", "timed-out") and not findings.shown.gpus:
        return []
    if run.outcome == "crashed":
        return [failure for failure in failures if failure.kind["grade"] == "general"] or failures
    return failures


def _telling_line(record: Record, errors: Sequence[LoggedError], failures: Sequence[Failure]) -> str:
    """A known error, or else a failure of a known kind. An exception may hold either in its later lines."""
    lines = [error.line for error in errors if not record.exception or error.line[:60] in record.traceback]
    lines += [failure.line for failure in failures if not failure.line.endswith(("(most recent call last):", ":"))]
    lines += record.exception.strip().splitlines()[:1]
    if record.exit_code is not None and record.exit_code > 0:
        lines += record.output.strip().splitlines()[-1:]
    return lines[0] if lines else ""
