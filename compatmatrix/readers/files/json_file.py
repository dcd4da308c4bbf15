"""A JSON file."""

import json
from pathlib import Path

from compatmatrix.errors import InputError
from compatmatrix.readers.files.state import ReadState, bad_syntax


def read_json(state: ReadState, path: Path) -> dict[str, object]:
    """The object that the file holds."""
    text = state.text(path)
    try:
        document = json.loads(text, parse_int=float)  # int() refuses a long number
    except json.JSONDecodeError as error:
        raise bad_syntax(path, text, error.lineno, "JSON", error.msg) from None
    if not isinstance(document, dict):
        raise InputError(f"{path} does not hold a JSON object.")
    return document
