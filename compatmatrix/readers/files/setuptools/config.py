"""The options of a setup.cfg, as the keywords of setup() that they stand for."""

import configparser
import re
from pathlib import Path

from compatmatrix.readers.files.setuptools.values import Text, Value
from compatmatrix.readers.files.state import bad_syntax

_SEPARATOR = re.compile(r";(?![^;]*['\"])")  # in a list of one line; a marker has quotes


def setup_options(path: Path, text: str) -> dict[str, Value]:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(text)
    except configparser.Error as error:
        number = getattr(error, "lineno", None) or getattr(error, "errors", [(1, "")])[0][0]
        raise bad_syntax(path, text, number, "setup.cfg", "it is no [section] or key = value") from None
    numbers: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        numbers.setdefault(line.strip(), number)
        numbers.setdefault(line.partition("=")[2].strip(), number)

    def as_list(value: str) -> Value:
        parts = value.split("\n") if "\n" in value else _SEPARATOR.split(value)
        return [Text(part.strip(), numbers.get(part.strip()) or numbers.get(value, 1)) for part in parts]

    def section(name: str) -> dict[str, str]:
        return dict(parser[name]) if name in parser else {}

    options = {key.replace("-", "_"): value for key, value in section("options").items()}
    stated: dict[str, Value] = {}
    if name := section("metadata").get("name"):
        stated["name"] = Text(name, numbers.get(name, 1))
    if "install_requires" in options:
        stated["install_requires"] = as_list(options["install_requires"])
    if python := options.get("python_requires"):
        stated["python_requires"] = Text(python, numbers.get(python, 1))
    if extras := section("options.extras_require"):
        stated["extras_require"] = {name: as_list(value) for name, value in extras.items()}
    return stated
