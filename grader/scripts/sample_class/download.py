import csv
from pathlib import Path

from .packing import zipped
from .people import Person
from .platforms import PLATFORMS


def write_download(folder: Path, platform: str, people: list[Person]) -> tuple[Path, Path]:
    """Returns the paths of the submissions and of the gradebook."""
    download, gradebook_rows = PLATFORMS[platform]
    folder.mkdir(parents=True, exist_ok=True)
    submissions, gradebook = folder / "submissions.zip", folder / "gradebook.csv"
    submissions.write_bytes(zipped(download(people) | {"__MACOSX/._submissions": b"\x00\x05"}))
    with gradebook.open("w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream).writerows(gradebook_rows(people))
    return submissions, gradebook
