"""The command line of scripts/diagnose."""

import json
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

import click
from proving.trial import StepFailed

from compatmatrix.errors import did_you_mean
from compatmatrix.paths import DATA
from diagnosing import cases, tables
from diagnosing.doctor import Doctor
from diagnosing.trials import Checkup, Treatment, check_up, treat
from diagnosing.workshop import Workshop

FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)
Case = cases.Healthy | cases.Breakage


@click.command()
@click.argument("patterns", nargs=-1, metavar="[NAME]...")
@click.option("--command", "compat", default="compat", help="The command to test. Default: compat.")
@click.option("--folder", type=FOLDER, default=DATA.parent / ".cache" / "diagnose", help="Default: .cache/diagnose/.")
@click.option("--no-repair", is_flag=True, help="Run no repair, and leave each environment broken.")
@click.option("--jobs", type=click.IntRange(1), default=1, help="How many at once. Default: 1, which times best.")
@click.option("--list", "only_list", is_flag=True, help="Print what would be run, and stop.")
def command(patterns: tuple[str, ...], compat: str, folder: Path, no_repair: bool, jobs: int, only_list: bool) -> None:
    """Build real environments, break some, and score compat doctor and pip check against a real import on the CPU.

    A NAME may hold wildcards; "healthy" and "broken" stand for all of that kind, and no NAME for both. The folder keeps
    each answer in results/, the healthy environments in healthy/, and those that went wrong in broken/. It needs
    Linux on x86-64, Python 3.9 to 3.12, micromamba, and 40 GB. Exits 1 on a miss, a false alarm or a failed repair.

    \b
    Examples:
      scripts/diagnose healthy
      scripts/diagnose "numpy-*" cudnn-uninstalled --no-repair
    """
    chosen = _chosen(patterns)
    if only_list:
        click.echo("\n".join(case.name for case in chosen))
        return
    program, *arguments = shlex.split(compat) or [""]
    if not (found := shutil.which(program)):
        raise click.UsageError(f"Found no command {program!r}. Name the one to test with --command.")
    shop, doctor = Workshop(folder), Doctor([str(Path(found).absolute()), *arguments])
    with ThreadPoolExecutor(jobs) as pool:
        results = list(filter(None, pool.map(partial(_result, shop=shop, doctor=doctor, repair=not no_repair), chosen)))
    for kind, table in ((Checkup, tables.of_checkups), (Treatment, tables.of_treatments)):
        if of_kind := [result for result in results if isinstance(result, kind)]:
            click.echo(f"\n{table(of_kind)}")
    if len(results) < len(chosen):
        click.echo(f"\nNot scored: {len(chosen) - len(results)}.")
    if sum(result.passed for result in results) < len(chosen):
        raise SystemExit(1)


def _result(case: Case, shop: Workshop, doctor: Doctor, repair: bool) -> Checkup | Treatment | None:
    try:
        result = check_up(case, shop, doctor) if isinstance(case, cases.Healthy) else treat(case, shop, doctor, repair)
    except StepFailed as failed:
        click.echo(f"{case.name}: not scored, since {failed}", err=True)
        return None
    click.echo(f"{case.name}: {'passed' if result.passed else 'FAILED'}", err=True)
    _save(result, shop.folder / "results")
    return result


def _chosen(patterns: tuple[str, ...]) -> list[Case]:
    kinds = {"healthy": cases.healthy(), "broken": cases.breakages()}
    named = {case.name: case for kind in kinds.values() for case in kind}
    chosen: dict[str, Case] = {}
    for pattern in patterns or kinds:
        matching = kinds.get(pattern) or [case for name, case in named.items() if fnmatch(name, pattern)]
        if not matching:
            raise click.UsageError(f"Nothing is named {pattern}. {did_you_mean(pattern, named)}")
        chosen |= {case.name: case for case in matching}
    return list(chosen.values())


def _save(result: Checkup | Treatment, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / f"{result.name}.json").write_text(json.dumps(asdict(result), indent=2) + "\n", encoding="utf-8")
