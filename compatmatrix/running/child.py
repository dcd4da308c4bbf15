"""Has the user's Python do the job with one framework, in a process that can crash or hang at no cost to this one."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from compatmatrix.bounded import decode
from compatmatrix.running.job import operands

PROGRAMS = Path(__file__).with_name("programs")
TIME_LIMIT = 120.0  # seconds, for each framework
_KEPT = 50_000  # bytes at each end of what it prints
_WAIT = 2.0  # seconds, for a killed process to go. One that is stuck in a GPU's driver never does


@dataclass
class Record:
    """What became of one process. The fields from `step` on are the last that its events gave."""

    framework: str
    exit_code: int | None = None  # None if it was stopped at the time limit
    output: str = ""
    seconds: float = 0.0
    results: list[Any] = field(default_factory=list)  # each a device, an operation and its result
    step: str = "start"
    device: str = ""
    version: str = ""
    built_for: str | None = None  # None if it was not asked, or did not get that far
    exception: str = ""
    traceback: str = ""


def run_child(python: Path, framework: str) -> Record:
    """It runs in an empty folder, so that no file of the user's stands in for a module, and none is left behind."""
    record, start = Record(framework), time.monotonic()
    with tempfile.TemporaryDirectory(prefix="compat-run-", ignore_cleanup_errors=True) as folder:
        Path(folder, "job.json").write_text(json.dumps(operands()))
        command = [str(python), "-B", "-u", str(PROGRAMS / "main.py"), framework, folder, str(TIME_LIMIT)]
        try:
            record.exit_code, record.output = _finish(command, folder)
        except OSError as error:
            record.exit_code, record.exception = 1, f"{python} could not be run: {error.strerror}."
        _read_events(Path(folder, "events"), record)
    record.seconds = time.monotonic() - start
    return record


def _finish(command: list[str], folder: str) -> tuple[int | None, str]:
    """Its exit code and what it printed. Nothing that it started outlives this call, even on Ctrl-C."""
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1", "PYTHONIOENCODING": "utf-8", "NO_COLOR": "1"}
    printed = bytearray()
    process = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
        cwd=folder,
        env=env,
        start_new_session=True,
    )
    reader = threading.Thread(target=_keep_ends, args=(process.stdout, printed), daemon=True)
    try:
        reader.start()
        code = process.wait(TIME_LIMIT)
    except subprocess.TimeoutExpired:
        code = None
    finally:
        _kill_with_children(process)
    reader.join(_WAIT)
    return code, decode(bytes(printed))


def _keep_ends(pipe: IO[bytes], printed: bytearray) -> None:
    with pipe:
        while chunk := pipe.read(_KEPT):
            printed += chunk
            del printed[_KEPT:-_KEPT]


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, timeout=_WAIT)
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        process.kill()
        process.wait(_WAIT)


def _read_events(path: Path, record: Record) -> None:
    with contextlib.suppress(OSError, ValueError):  # it never began, or died in the middle of a line
        for line in path.read_text().splitlines():
            for name, value in json.loads(line).items():
                if name == "result":
                    record.results.append(value)
                else:
                    setattr(record, name, value)
