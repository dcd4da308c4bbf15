"""Asks the command under test about an environment, and reads its answer."""

import json
import re
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from diagnosing.environment import Environment
from diagnosing.running import Run


@dataclass(frozen=True)
class Diagnosis:
    verdict: str  # "crash" if it printed no answer
    conflicts: list[str]  # the words of each
    warnings: list[str]
    fixes: list[str]
    repair: list[list[str]]
    seconds: float
    cpu_seconds: float
    megabytes: int

    def names(self, packages: Sequence[str]) -> bool:
        """Whether a conflict has one as a word of its own: torch is not named by torchvision, or by torch/lib."""
        words = "|".join(re.escape(package).replace(r"\-", "[-_]") for package in packages)
        named = re.compile(rf"(?<![\w/.-])(?:{words})(?![\w/-])", re.IGNORECASE)
        return self.verdict == "conflict" and any(map(named.search, self.conflicts))


@dataclass(frozen=True)
class Doctor:
    command: Sequence[str]

    def examine(self, environment: Environment, machine: str = "", cold: bool = False) -> Diagnosis:
        cache = environment.shop.folder / "doctor-cache" / environment.path.name
        if cold:
            shutil.rmtree(cache, ignore_errors=True)
        line = [*self.command, "doctor", "--venv", environment.path, *shlex.split(machine), "--format", "json"]
        return _read(environment.shop.run(line, {"XDG_CACHE_HOME": str(cache), **environment.variables}))


def _read(done: Run) -> Diagnosis:
    cost = round(done.seconds, 2), round(done.cpu_seconds, 2), done.megabytes
    try:
        answer = json.loads(done.output)
    except ValueError:
        return Diagnosis("crash", [], [done.failure], [], [], *cost)
    conflicts, warnings, fixes = (list(map(_words, answer.get(key, ()))) for key in ("conflicts", "warnings", "fixes"))
    return Diagnosis(answer["verdict"], conflicts, warnings, fixes, answer.get("repair", []), *cost)


def _words(finding: str | dict[str, Any]) -> str:
    if isinstance(finding, str):
        return finding
    own = (finding.get(key) for key in ("summary", "text", "remedy"))
    return " ".join(filter(None, [*own, *map(_words, finding.get("reasons", ()))]))
