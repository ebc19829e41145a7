"""Moodle's grading worksheet. Its headers are translated, but its columns keep their order."""

import re

from ..errors import InputError
from .gradebook import Enrolment, Gradebook
from .table import Table, parse_number

_IDENTIFIER = re.compile(r"\D{3,}(\d+)")  # "Participant 123"
_LATE = re.compile(r"\d.* late\b")  # "Submitted for grading - 2 hours 5 mins late"


def recognise(table: Table) -> bool:
    if len(table.columns("Identifier", "Grade")) == 2:
        return True
    return (
        len(table.header) >= 6
        and all(table.header[:3])
        and all(_IDENTIFIER.fullmatch(row.get(0)) for row in table.rows)
        and _maximum_column(table) is not None
    )


def read(table: Table, column: str | None, title: str) -> Gradebook:
    maximum = _maximum_column(table)
    if maximum is None or not table.rows:
        raise InputError(f"{table.path}: expected students, and a maximum grade in points")
    out_of = parse_number(table.rows[0].get(maximum))
    english = table.column("Identifier") is not None
    grade = table.column(column) if column else table.column("Grade") or maximum - 1
    if grade is None:
        raise InputError(f"{table.path}: no column is called {column}")
    # Blind marking leaves the name out, and only a team assignment has the group.
    name = table.column("Full name") if english else 1 if grade > 2 else None
    group = table.column("Group") if english else grade - 1
    status = table.column("Status") if english else None
    aliases = table.columns("Email address", "ID number", "Username")

    enrolments = []
    for row in table.rows:
        identifier = row.get(table.column("Identifier") or 0)
        match = _IDENTIFIER.fullmatch(identifier)
        if not match:
            raise table.error(row, f'expected an identifier like "Participant 7": "{identifier}"')
        if out_of is None or parse_number(row.get(maximum)) != out_of:
            raise table.error(row, f'expected one maximum grade for all: "{row.get(maximum)}"')
        late = None if status is None else bool(_LATE.search(row.get(status).lower()))
        known_as = [row.get(alias) for alias in aliases]
        enrolments.append(
            Enrolment(row, match[1], row.get(name) or identifier, known_as, row.get(group), late)
        )
    table.delimiter = ","  # All that older versions of Moodle take.
    students_text = [c for c in (name, table.column("Online text")) if c is not None]
    return Gradebook("Moodle", table, enrolments, grade, out_of, students_text)


def _maximum_column(table: Table) -> int | None:
    """In any language, the last column with one number throughout; dates come after it."""
    if named := table.column("Maximum Grade"):
        return named
    for column in reversed(range(3, len(table.header) - 2)):
        numbers = {parse_number(row.get(column)) for row in table.rows}
        if len(numbers) == 1 and None not in numbers:
            return column
    return None
