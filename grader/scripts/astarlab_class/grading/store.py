"""One file for each outcome, named for all that decides it."""

import hashlib
from dataclasses import dataclass, fields
from pathlib import Path
from typing import NamedTuple

from ..storage import read_versioned, write_versioned
from .outcome import GRADED, Outcome


class Key(NamedTuple):
    submission: str  # A digest of the files.
    grading: str  # The assignment's fingerprint.


@dataclass(frozen=True)
class Store:
    folder: Path

    def load(self, key: Key) -> Outcome | None:
        stored = read_versioned(self._path(key))
        if stored is None:
            return None
        return Outcome(**{field.name: stored[field.name] for field in fields(Outcome)})

    def is_graded(self, key: Key) -> bool:
        """Other outcomes are tried again, as their cause may have passed."""
        outcome = self.load(key)
        return outcome is not None and outcome.status == GRADED

    def save(self, key: Key, outcome: Outcome) -> None:
        self.folder.mkdir(exist_ok=True)
        write_versioned(self._path(key), {**key._asdict(), **vars(outcome)})

    def _path(self, key: Key) -> Path:
        name = hashlib.sha256(f"{key.submission} {key.grading}".encode()).hexdigest()[:32]
        return self.folder / f"{name}.json"
