"""What `doctor --run` finds."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from compatmatrix.model.releases import CPU

Outcome = Literal["passed", "imported", "failed", "crashed", "timed-out", "wrong-result", "fell-back"]
RUN_FAILED = "run-failed"  # the rule of the warning for each run that failed


@dataclass(frozen=True)
class Run:
    """How one framework did with a small job on this machine."""

    framework: str  # its import name
    version: str  # as it gives it; empty if it could not be imported
    outcome: Outcome
    devices: tuple[str, ...]  # those that it tried: the names of GPUs, or "cpu"
    summary: str  # a sentence
    error: str  # the most telling line of a failure
    output: str  # both ends of what it printed
    seconds: float

    @property
    def has_failed(self) -> bool:
        return self.outcome not in ("passed", "imported")

    @property
    def gpus(self) -> tuple[str, ...]:
        return tuple(device for device in self.devices if device != CPU)

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "devices": list(self.devices), "seconds": round(self.seconds, 1)}
