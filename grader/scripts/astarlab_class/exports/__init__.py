"""Who sent which files, from a platform's download or a plain folder."""

from ..listing import Listing
from ..student import Export
from . import blackboard, canvas, folder, gradescope, moodle

# Each returns None for a listing that is not its own. Canvas has the loosest names, so it is last.
_PLATFORMS = (gradescope.read, moodle.read, blackboard.read, canvas.read)


def read_export(listing: Listing, part_files: list[str]) -> Export:
    for read in _PLATFORMS:
        if export := read(listing):
            return export
    if wrapper := folder.wrapper(listing, part_files):
        return read_export(listing.inside(wrapper), part_files)
    return folder.read(listing)
