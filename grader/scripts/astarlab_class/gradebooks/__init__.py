"""The instructor's list of the class: it tells who is missing, and takes the marks back."""

from pathlib import Path

from . import canvas, moodle, roster
from .gradebook import Gradebook
from .table import read_table

_KINDS = (
    (canvas.recognise, canvas.read),
    (moodle.recognise, moodle.read),
    (roster.recognise, roster.read),
)


def read_gradebook(path: Path, column: str | None, assignment_title: str) -> Gradebook:
    table = read_table(
        path,
        lambda table: any(recognise(table) for recognise, _ in _KINDS),
        "a Canvas gradebook, a Moodle grading worksheet or a roster with an id column",
    )
    read = next(read for recognise, read in _KINDS if recognise(table))
    return read(table, column, assignment_title)
