"""Who sent which files, from a platform's download or a plain folder."""

from ..listing import Listing
from ..student import Export
from . import blackboard, canvas, folder, gradescope, moodle

# Each returns None for a listing that is not its own. Canvas has the loosest names, so it is last.
_PLATFORMS = (gradescope.read, moodle.read, blackboard.read, canvas.read)


def read_export(listing: Listing, part_files: list[str]) -> Export:
    # Unpacking, or zipping again, often wraps the class in one more folder.
    levels = [listing]
    while (wrapper := folder.only_folder(levels[-1])) is not None:
        levels.append(levels[-1].inside(wrapper))
    for level in levels:
        for read in _PLATFORMS:
            if export := read(level):
                return export
    while len(levels) > 1 and folder.is_one_submission(levels[-1], part_files):
        levels.pop()
    return folder.read(levels[-1])
