"""Runs a command, and measures it."""

import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from proving.trial import TIME_LIMIT, StepFailed

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    status: int
    output: str
    errors: str
    seconds: float
    cpu_seconds: float
    megabytes: int  # the peak of its largest process

    @property
    def failure(self) -> str:
        """Empty if it passed."""
        if self.status < 0:
            return f"{self.errors.strip()}\n{signal.strsignal(-self.status)}".strip()
        return (self.errors.strip() or self.output.strip() or f"It exited with {self.status}.") if self.status else ""


def run(command: Command, variables: Mapping[str, str], folder: Path) -> Run:
    start = time.monotonic()
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        try:
            child = subprocess.Popen(
                command, env=variables, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=errors
            )
        except OSError as error:
            return Run(127, "", str(error), 0, 0, 0)
        limit = threading.Timer(TIME_LIMIT, child.kill)
        limit.start()
        try:
            _, status, usage = os.wait4(child.pid, 0)
        finally:
            limit.cancel()
        child.returncode, seconds = os.waitstatus_to_exitcode(status), time.monotonic() - start
        output.seek(0)
        errors.seek(0)
        texts = (file.read().decode(errors="replace") for file in (output, errors))
        return Run(child.returncode, *texts, seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024)


def require(step: str, done: Run) -> None:
    if done.failure:
        raise StepFailed(step, done.failure)
