"""Files that are either whole or as they were, whenever the run ends."""

import csv
import io
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .errors import InputError

FORMAT_VERSION = 1


def write_atomically(path: Path, text: str) -> None:
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as stream:
            stream.write(text.encode(errors="replace"))
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


def write_csv(path: Path, rows: Iterable[Iterable[str]], delimiter: str = ",") -> None:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    write_atomically(path, text.getvalue())


def write_versioned(path: Path, content: dict[str, Any]) -> None:
    write_atomically(path, json.dumps({"format_version": FORMAT_VERSION, **content}) + "\n")


def read_versioned(path: Path) -> dict[str, Any] | None:
    """None for a file that is absent or cut short, since grading can make it again."""
    try:
        content: dict[str, Any] = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    if content["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: written by a newer astarlab. Use that, or another --out.")
    return content
