from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

GRADED = "graded"
MISSING = "missing"
UNREADABLE = "unreadable"
GRADER_ERROR = "grader_error"


@dataclass
class Outcome:
    """Everything that came of one submission. Only one that is GRADED has a score."""

    status: str
    message: str = ""  # Why there is no score.
    result: Json = field(default_factory=dict)  # From `grade --format json`.
    reports: dict[str, str] = field(default_factory=dict)  # By format.
    sources: dict[str, str] = field(default_factory=dict)  # As the grader sees them, by path.

    @property
    def score(self) -> float | None:
        return float(self.result["score"]) if self.status == GRADED else None

    @property
    def parts(self) -> list[Json]:
        return list(self.result.get("parts", []))

    @property
    def diagnoses(self) -> list[Json]:
        return list(self.result.get("diagnoses", []))

    def case_statuses(self) -> dict[tuple[str, str], str]:
        """By part and name."""
        return {
            (part["name"], case["name"]): case["status"]
            for part in self.parts
            for case in part["cases"]
        }
