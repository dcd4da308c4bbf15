"""Usage: main.py FRAMEWORK FOLDER SECONDS

Does the job in FOLDER/job.json with a framework, and adds a line to FOLDER/events before and after each step. So what
was under way is known even if the process dies.
"""

import faulthandler
import importlib.util
import json
import os
import signal
import sys
import traceback
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
GRACE = 10  # seconds past the limit, after which this ends by itself in case compat was killed
# Without these TensorFlow and JAX take most of each GPU's memory. Another framework may import either.
MODEST_MEMORY = {"TF_FORCE_GPU_ALLOW_GROWTH": "true", "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}


def tell(folder: Path, **event: Any) -> None:
    with (folder / "events").open("a") as file:
        file.write(json.dumps(event) + "\n")


def part_for(name: str) -> Any:
    spec: Any = importlib.util.spec_from_file_location("compat_part", str(HERE / f"with_{name}.py"))
    part = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(part)
    return part


def do_job(name: str, folder: Path) -> None:
    part = part_for(name)
    tell(folder, step="import")
    if hasattr(part, "prepare"):
        part.prepare()
    framework = __import__(name)
    tell(folder, version=str(getattr(framework, "__version__", "")))
    if not hasattr(part, "gpus"):
        return
    tell(folder, step="search")
    tell(folder, built_for=part.built_for(framework))
    gpus = part.gpus(framework)
    devices = gpus if gpus or getattr(part, "NEEDS_GPU", False) else {"cpu": None}
    job = json.loads((folder / "job.json").read_text())
    for label, device in devices.items():
        for operation, operands in job.items():
            tell(folder, step=operation, device=label)
            result = getattr(part, operation)(framework, device, *operands)
            tell(folder, result=[label, operation, result])


def limit_self(seconds: float) -> None:
    """Has a crash or a hang print where it happened, and leave no core file."""
    faulthandler.enable()
    faulthandler.dump_traceback_later(seconds * 0.9)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.alarm(int(seconds) + GRACE)


def main(name: str, folder: Path, seconds: float) -> int:
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != HERE]
    os.environ.update(MODEST_MEMORY)
    limit_self(seconds)
    try:
        do_job(name, folder)
    except (Exception, SystemExit) as error:
        message = "".join(traceback.format_exception_only(type(error), error))
        tell(folder, exception=message, traceback=traceback.format_exc())
        traceback.print_exc()
        return 1
    tell(folder, step="exit", device="")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]), float(sys.argv[3])))
