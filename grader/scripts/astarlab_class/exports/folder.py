"""A plain class: one folder, archive or source file for each student, named for them."""

import re

from ..listing import Listing
from ..student import Export, Student

_INSTRUCTORS_FILE = re.compile(r"\..*|.*\.(csv|tsv|xlsx?|ods|md|txt|ya?ml|json)", re.IGNORECASE)
_EXTENSION = re.compile(r"(\.tar)?\.\w+$", re.IGNORECASE)
_PROJECT_NAMES = {"src", "include", "CMakeLists.txt"}


def wrapper(listing: Listing, part_files: list[str]) -> str | None:
    """The one folder that holds the whole class, as unpacking or zipping again often makes."""
    folders = listing.top_folders()
    if len(folders) != 1 or not all(map(_INSTRUCTORS_FILE.fullmatch, listing.top_files())):
        return None
    (name,) = folders
    inner = listing.inside(name)
    names = inner.top_folders() | set(inner.top_files())
    is_one_student = not names or names & (_PROJECT_NAMES | set(part_files))
    return None if is_one_student else name


def read(listing: Listing) -> Export:
    students = {
        name: Student(name, name, files)
        for name, files in listing.by_folder().items()
        if not name.startswith(".")
    }
    strays = []
    for path, file in listing.top_files().items():
        if _INSTRUCTORS_FILE.fullmatch(path):
            strays.append(path)
        else:
            name = _EXTENSION.sub("", path)
            students.setdefault(name, Student(name, name)).files[path] = file
    return Export("folder", list(students.values()), strays)
