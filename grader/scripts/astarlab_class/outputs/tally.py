"""Counts over the class, gathered one outcome at a time."""

from collections import Counter
from dataclasses import dataclass, field

from ..grading.outcome import Outcome

# These say nothing about how hard a case is.
_NOT_RUN = {"not_implemented", "compile_error", "skipped"}


@dataclass
class Tally:
    mistakes: Counter[str] = field(default_factory=Counter)
    descriptions: dict[str, str] = field(default_factory=dict)
    runs: Counter[tuple[str, str]] = field(default_factory=Counter)  # By part and case.
    failures: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, outcome: Outcome) -> None:
        described = {diagnosis["id"]: diagnosis["message"] for diagnosis in outcome.diagnoses}
        self.mistakes.update(described.keys())
        self.descriptions = described | self.descriptions
        for case, status in outcome.case_statuses().items():
            if status not in _NOT_RUN:
                self.runs[case] += 1
                self.failures[case] += status != "passed"

    def hardest_cases(self, limit: int) -> list[tuple[str, str]]:
        failed = (case for case in self.runs if self.failures[case])
        return sorted(failed, key=lambda case: -self.failures[case] / self.runs[case])[:limit]
