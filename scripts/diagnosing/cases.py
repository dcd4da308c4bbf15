"""The healthy environments and the breakages, as their YAML files state them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import yaml


@dataclass(frozen=True)
class Recipe:
    tool: Literal["uv", "pip", "conda"]
    python: str
    packages: Sequence[str]
    without: Sequence[str] = ()  # dependencies that are left out, which only uv can do


@dataclass(frozen=True)
class Healthy:
    name: str
    recipe: Recipe
    statement: str
    machine: str  # the flags of a machine that suits it


@dataclass(frozen=True)
class Breakage:
    name: str
    recipe: Recipe
    steps: Sequence[Mapping[str, Any]]  # each names a function of damage.py, and gives its argument
    statement: str  # passes before the steps, and fails after them
    blame: Sequence[str]  # a conflict must name one of these
    report: str
    machine: str = ""
    harmless: bool = False  # a control: it looks like the report's breakage, but the statement still passes
    needs_driver: bool = False  # the statement loads a library that links libcuda.so.1


def healthy() -> list[Healthy]:
    return [Healthy(name, Recipe(**entry.pop("recipe")), **entry) for name, entry in _entries("healthy").items()]


def breakages() -> list[Breakage]:
    recipes = {name: Recipe(**entry) for name, entry in _entries("recipes").items()}
    return [Breakage(name, recipes[entry.pop("recipe")], **entry) for name, entry in _entries("breakages").items()]


def _entries(stem: str) -> dict[str, dict[str, Any]]:
    return yaml.safe_load(Path(__file__).with_name(f"{stem}.yaml").read_bytes())
