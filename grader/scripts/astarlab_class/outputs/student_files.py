"""Each student's report, and their sources as JPlag and MOSS take them."""

import json
from html import escape
from pathlib import Path, PurePosixPath

from ..grading.outcome import GRADED, GRADER_ERROR, MISSING, UNREADABLE, Outcome
from ..student import Student
from ..text import slug
from .page import page

EXTENSIONS = {"html": "html", "text": "txt", "json": "json"}

_NO_SCORE = {
    MISSING: "No submission was found.",
    UNREADABLE: "The submission could not be read, so it has no score yet.",
    GRADER_ERROR: "The grader failed. That is not your fault, and there is no score yet.",
}


def file_stems(students: list[Student]) -> list[str]:
    stems: dict[str, None] = {}
    for student in students:
        wanted = "-".join(dict.fromkeys(filter(None, (slug(student.id), slug(student.name)))))
        stem = wanted = wanted.encode()[:200].decode(errors="ignore") or "student"
        copies = 1
        while stem in stems:
            copies += 1
            stem = f"{wanted}_{copies}"
        stems[stem] = None
    return list(stems)


def write_report(path: Path, outcome: Outcome, report_format: str) -> None:
    if report_format == "json":
        content = outcome.result or {"status": outcome.status, "message": outcome.message}
        text = json.dumps(content, indent=2) + "\n"
    elif outcome.status == GRADED:
        text = outcome.reports[report_format]
    elif report_format == "html":
        text = page("No score", f"<p>{_NO_SCORE[outcome.status]}<p>{escape(outcome.message)}")
    else:
        text = f"{_NO_SCORE[outcome.status]}\n{outcome.message}".strip() + "\n"
    _write(path, text)


def write_sources(folder: Path, outcome: Outcome) -> None:
    """All in one folder, since MOSS takes each folder for a program of its own."""
    folder.mkdir()
    for index, (path, text) in enumerate(outcome.sources.items()):
        source = PurePosixPath(path.encode(errors="replace").decode())
        stem = slug(source.stem).encode()[:200].decode(errors="ignore") or "source"
        target = folder / f"{stem}.{slug(source.suffix)}"
        _write(target.with_stem(f"{stem}_{index}") if target.exists() else target, text)


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode(errors="surrogateescape"))
