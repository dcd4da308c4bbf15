"""Which kind of dependency file a file is, and which reader takes it."""

import re
from pathlib import Path

from compatmatrix.errors import InputError
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files.catalog_queries import frameworks
from compatmatrix.readers.files.state import ReadState
from compatmatrix.readers.files.toml import Toml

_NOT_READ = {
    r"pdm\.lock": "Export it as a requirements file, or give pyproject.toml.",
    r"pixi\.lock": "Give the pixi.toml or pyproject.toml beside it.",
    r".*\.sh": "Nothing is run, so give a requirements file, such as the one that pip freeze writes.",
}
_KIND_BY_NAME = {
    "toml": r".*\.toml|(.*[._-])?(uv|poetry|py)\.lock|Pipfile",
    "Pipfile.lock": r"Pipfile\.lock",
    "setup.py": r".*\.py",
    "setup.cfg": r".*\.cfg",
    "notebook": r".*\.ipynb",
    "conda": r".*\.ya?ml",
    "docker": r"(?!.*\.(txt|in)$).*(docker|container)file.*",
}
_KIND_BY_CONTENT = {
    "export": r"# \$ conda create --name|@EXPLICIT|[ \t]*[\w.-]+=[\w.]+=[\w.]+[ \t]*(#.*)?$",
    "docker": r"(?i:FROM) +(--platform\S+ +)?[\w$][^\s=<>]*( +(?i:AS) +\S+)? *$",
    "conda": r"dependencies:",
    "toml": r"\[(project|tool\.[\w.-]+|build-system|dependency-groups|workspace|packages|\[package\])\]"
    r"|lock-version *= *[\"']",
    "Pipfile.lock": r'\{\s*"_meta"',
    "notebook": r'\{\s*"(cells|nbformat)"',
    "setup.cfg": r"\[options\]",
}


def kind_of(state: ReadState, path: Path) -> str:
    """The kind of a file, by its name or else by its content."""
    text = state.text(path)
    for pattern, advice in _NOT_READ.items():
        if re.fullmatch(pattern, path.name):
            raise InputError(f"{path} is not a kind of file that -r reads. {advice}")
    if not re.search(r"(?m)^[ \t]*[^#\s]", text):  # it is blank but for comments
        return "requirements"
    by_name = (kind for kind, pattern in _KIND_BY_NAME.items() if re.fullmatch(pattern, path.name, re.IGNORECASE))
    by_content = (kind for kind, pattern in _KIND_BY_CONTENT.items() if re.search(f"(?m)^(?:{pattern})", text))
    return next(by_name, None) or next(by_content, "requirements")


def read_kind(state: ReadState, path: Path, kind: str) -> list[Detected]:
    """One file's alternatives. The parsers are slow to import, so only the one that is needed is loaded."""
    if kind == "docker":
        from compatmatrix.readers.files.docker.dockerfile import read_dockerfile

        return read_dockerfile(state, path)
    if kind in ("conda", "export"):
        from compatmatrix.readers.files.conda_files import parse_environment, parse_export

        return (parse_environment if kind == "conda" else parse_export)(state, path).alternatives()
    with state.inside(path, str(path)):
        if kind == "notebook":
            from compatmatrix.readers.files.notebook import read_notebook

            return read_notebook(state, path)
        if kind == "Pipfile.lock":
            from compatmatrix.readers.files.pipfile import read_pipfile_lock

            return read_pipfile_lock(state, path)
        if kind == "toml":
            return _read_toml(Toml(state, path))
        from compatmatrix.readers.files.setuptools.project import read_setup

        return read_setup(state, path, is_script=kind == "setup.py")


def _read_toml(file: Toml) -> list[Detected]:
    """Each tool's file is known by its name, or else by a key that no other has."""
    document, name = file.document, file.path.name.lower()
    if "lock-version" in document or name.startswith("pylock."):
        from compatmatrix.readers.files.pylock import read_pylock

        file.state.locks.add(file.path)
        return [read_pylock(file)]
    is_lock = isinstance(document.get("package"), list) or name.endswith(".lock")
    if is_lock and name != "uv.lock" and (name == "poetry.lock" or "version" not in document):
        from compatmatrix.readers.files.locks.poetry import read_poetry_lock

        return read_poetry_lock(file)
    if is_lock:
        from compatmatrix.readers.files.locks.uv import read_uv_lock

        return read_uv_lock(file)
    if name == "pipfile" or "packages" in document:
        from compatmatrix.readers.files.pipfile import read_pipfile

        return read_pipfile(file)
    if name == "pixi.toml" or document.keys() & {"workspace", "dependencies", "pypi-dependencies"}:
        from compatmatrix.readers.files.pixi.environments import read_pixi

        return read_pixi(file)
    return _read_project(file)


def _read_project(file: Toml) -> list[Detected]:
    """A pyproject.toml is read as pixi would install it, unless only the project's other extras have a framework."""
    from compatmatrix.readers.files.pyproject.project import read_pyproject

    def have_framework(ways: list[Detected]) -> bool:
        return any(frameworks(file.state.catalog, way.packages) for way in ways)

    plain = read_pyproject(file)
    if "pixi" not in file.document.get("tool", ()):
        return plain
    from compatmatrix.readers.files.pixi.environments import read_pixi_project

    by_pixi = read_pixi_project(file)
    return by_pixi if by_pixi and (have_framework(by_pixi) or not have_framework(plain)) else plain
