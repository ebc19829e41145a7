"""Plain lists: who is in the class, and who is in which group."""

from pathlib import Path

from .gradebook import Enrolment, Gradebook
from .table import Table, read_table

_ID = ("canvas_user_id", "id", "username", "sid", "student id", "user id")
_GROUP = ("group_name", "group", "team")


def recognise(table: Table) -> bool:
    return table.column(*_ID) is not None


def read(table: Table, column: str | None, title: str) -> Gradebook:
    user = table.column(*_ID)
    names = table.columns("name", "full name")[:1] or table.columns("first name", "last name")
    aliases = table.columns(*_ID, "login_id", "email", "email address")
    enrolments = [
        Enrolment(
            row,
            row.get(user),
            " ".join(map(row.get, names)).strip() or row.get(user),
            [row.get(alias) for alias in aliases],
        )
        for row in table.rows
    ]
    return Gradebook("roster", table, enrolments)


def read_groups(path: Path) -> Gradebook:
    table = read_table(
        path,
        lambda table: recognise(table) and table.column(*_GROUP) is not None,
        "the columns id and group",
    )
    groups = read(table, None, "")
    for enrolment in groups.enrolments:
        enrolment.group = enrolment.row.get(table.column(*_GROUP))
    return groups
