"""Whose mark moved since the last run that finished with other results."""

from dataclasses import dataclass
from pathlib import Path

from ..grading.outcome import MISSING, Json
from ..grading.store import Key, Store
from ..storage import read_versioned, write_versioned
from ..text import as_cell, format_score, some_of
from .marks import Mark


@dataclass(frozen=True)
class Change:
    id: str
    name: str
    old_score: float | None
    new_score: float | None
    old_status: str
    new_status: str
    reason: str


class History:
    """The last two sets of marks, so that repeating a regrade still lists what it moved."""

    def __init__(self, path: Path, marks: list[Mark]) -> None:
        self._path = path
        self._current = [_record(mark) for mark in marks]
        stored = read_versioned(path) or {"current": None, "previous": None}
        repeated = _essence(stored["current"] or []) == _essence(self._current)
        self._previous: list[Json] | None = stored["previous" if repeated else "current"]

    def changes(self, store: Store) -> list[Change] | None:
        """None if this is the first grading."""
        if self._previous is None:
            return None
        before, after = _by_id(self._previous), _by_id(self._current)
        absent = {"score": None, "status": MISSING, "key": None}
        changes = []
        for user in after | before:
            old, new = before.get(user, absent), after.get(user, absent)
            scores, statuses = (old["score"], new["score"]), (old["status"], new["status"])
            if scores[0] != scores[1] or statuses[0] != statuses[1]:
                name = (after.get(user) or before[user])["name"]
                changes.append(Change(user, name, *scores, *statuses, _reason(old, new, store)))
        return changes

    def save(self) -> None:
        write_versioned(self._path, {"current": self._current, "previous": self._previous})


def changes_table(changes: list[Change]) -> list[list[str]]:
    rows = [["id", "name", "old_score", "new_score", "old_status", "new_status", "reason"]]
    for change in changes:
        scores = map(format_score, (change.old_score, change.new_score))
        row = (change.id, change.name, *scores, change.old_status, change.new_status, change.reason)
        rows.append([as_cell(cell) for cell in row])
    return rows


def _record(mark: Mark) -> Json:
    return {
        "id": mark.student.id,
        "name": mark.student.name,
        "score": mark.score,
        "status": mark.status,
        "key": mark.key._asdict() if mark.key else None,
    }


def _by_id(records: list[Json]) -> dict[str, Json]:
    # An id from the export can be some other, missing student's id in the gradebook.
    return {record["id"]: record for record in records if record["status"] != MISSING}


def _essence(records: list[Json]) -> dict[str, object]:
    """Leaves out what adding a gradebook changes: names, and who is known to be missing."""
    return {user: (r["score"], r["status"], r["key"]) for user, r in _by_id(records).items()}


def _reason(old: Json, new: Json, store: Store) -> str:
    if not new["key"]:
        return "no longer in the export"
    if not old["key"] or old["key"]["submission"] != new["key"]["submission"]:
        return "a new submission"
    before, after = store.load(Key(**old["key"])), store.load(Key(**new["key"]))
    if old["key"] == new["key"] or not (before and before.result and after and after.result):
        return "graded again"
    was, now = before.case_statuses(), after.case_statuses()
    cases = [
        f"{name} ({was.get((part, name), 'absent')} to {now.get((part, name), 'absent')})"
        for part, name in now | was
        if was.get((part, name)) != now.get((part, name))
    ]
    return some_of(cases, 3) or "the same cases pass, for other marks"
