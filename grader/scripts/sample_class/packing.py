"""The ways in which students send one source file."""

import io
import tarfile
import zipfile
from collections.abc import Callable

Files = dict[str, bytes]


def zipped(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def tarred(files: Files) -> bytes:
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:xz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


_JUNK = b"\x00\x05\x16\x07 not C++"

# None of these may change the mark.
HARMLESS: dict[str, Callable[[bytes], Files]] = {
    "plain": lambda source: {"astar.cpp": source},
    "renamed": lambda source: {"astar-1.cpp": source},
    "capitals": lambda source: {"AStar (2).CPP": source},
    "saved as text": lambda source: {"astar.cpp.txt": source},
    "with a report": lambda source: {"astar.cpp": source, "résumé final.pdf": b"%PDF-1.7"},
    "zip": lambda source: {"lab.zip": zipped({"lab/src/astar.cpp": source})},
    "tar": lambda source: {"lab.tar.xz": tarred({"Übung 3/src/astar.cpp": source})},
    "zip in zip": lambda source: {"final.zip": zipped({"v2.zip": zipped({"astar.cpp": source})})},
    "macOS": lambda source: {
        "Archive.zip": zipped({"astar.cpp": source, "__MACOSX/._astar.cpp": _JUNK})
    },
    "Windows": lambda source: {"astar.cpp": b"\xef\xbb\xbf" + source.replace(b"\n", b"\r\n")},
    "build folder": lambda source: {
        "lab.zip": zipped({"src/astar.cpp": source, "build/astar.cpp": _JUNK, "a.out": _JUNK})
    },
}

# None of these can be given a mark.
UNREADABLE: dict[str, Callable[[bytes], Files]] = {
    "cut short": lambda source: {"lab.zip": zipped({"astar.cpp": source})[:60]},
    "only a report": lambda _: {"report.pdf": b"%PDF-1.7"},
    "two versions": lambda source: {
        "lab.zip": zipped({"v1/astar.cpp": source, "v2/astar.cpp": source + b"// Newer.\n"})
    },
}
