"""Answers a request with --resolve or --revive."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from compatmatrix.judge import chosen_fix, judge, with_fix_noted
from compatmatrix.model import Answer, Catalog, Request
from compatmatrix.model.versions import leading
from compatmatrix.projects import answers
from compatmatrix.projects.project import Project
from compatmatrix.projects.reading import project_of
from compatmatrix.projects.search import Progress
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files.catalog_queries import pythons

_MOST_WAYS = 3


def whole_answer(
    catalog: Catalog,
    flags: Request,
    ways: Sequence[Detected],
    *,
    solving: bool,
    revive: datetime.date | None,
    fix: int | None,
    progress: Progress,
) -> tuple[Answer, Detected]:
    """The answer for the first of `ways` that gives a framework which works, with that way."""
    answering: answers.Answering = answers.solved if solving else answers.checked
    answering = partial(answers.revived, revive) if revive else answering
    projects = [(project_of(catalog, flags, way, solving=solving), way) for way in ways]
    if len(projects) > 1 and not revive:
        projects.sort(
            key=lambda pair: judge(catalog, pair[0].request, solving=solving, brief=True).verdict == "conflict"
        )
    with answers.searching(projects[0][0], progress) as search:
        answer_for = partial(answers.within_limits, search, answering=answering)
        answer, project, way = _first_that_works(answer_for, projects)
        if revive and (python := answer.stack.get("python")):  # the files' markers must be read for that Python
            same = (pair for pair in projects if leading(python, 2) in pythons(catalog, pair[1].python))
            if (other := next(same, None)) and other[1] != way and way.python != other[1].python:
                answer, project, way = _first_that_works(answer_for, [other])
        if taken := chosen_fix(answer, fix):
            fixed = answers.within_limits(search, replace(project, request=taken.request), answers.solved)
            answer, revive = with_fix_noted(fixed, answer, taken), None
    words = ("--revive", str(revive)) if revive else ("--resolve",)
    return replace(answer, args=(*answer.args, *words)), way


def _first_that_works(
    answer_for: Callable[[Project], Answer], projects: Sequence[tuple[Project, Detected]]
) -> tuple[Answer, Project, Detected]:
    tried = []
    for project, way in projects[:_MOST_WAYS]:
        tried.append((answer := answer_for(project), project, way))
        if any(project.catalog.role_of(part.name) == "framework" for part in answer.parts):
            return tried[-1]
    return next((entry for entry in tried if entry[0].verdict == "conflict"), tried[0])
