"""Counts over the class, gathered one outcome at a time."""

from collections import Counter
from dataclasses import dataclass, field

from ..grading.outcome import Outcome

# These say nothing about how hard a case is.
_NOT_RUN = {"not_implemented", "compile_error", "skipped"}
_CASES_FROM_A_GROUP = 2  # Generated cases are much alike, and one group would fill the list.


@dataclass
class CaseCount:
    part: str
    group: str
    name: str
    why: str = ""
    runs: int = 0
    failures: int = 0


@dataclass
class Tally:
    mistakes: Counter[str] = field(default_factory=Counter)
    descriptions: dict[str, str] = field(default_factory=dict)
    cases: dict[tuple[str, str], CaseCount] = field(default_factory=dict)

    def add(self, outcome: Outcome) -> None:
        described = {diagnosis["id"]: diagnosis["message"] for diagnosis in outcome.diagnoses}
        self.mistakes.update(described.keys())
        self.descriptions = described | self.descriptions
        for part in outcome.parts:
            for case in part["cases"]:
                if case["status"] not in _NOT_RUN:
                    first = CaseCount(part["name"], case["group"], case["name"])
                    count = self.cases.setdefault((first.part, first.name), first)
                    count.why = count.why or case.get("why", "")
                    count.runs += 1
                    count.failures += case["status"] != "passed"

    def hardest_cases(self, limit: int) -> list[CaseCount]:
        failed = (case for case in self.cases.values() if case.failures)
        taken: Counter[tuple[str, str]] = Counter()
        hardest = []
        for case in sorted(failed, key=lambda case: (-case.failures / case.runs, not case.why)):
            taken[case.part, case.group] += 1
            if taken[case.part, case.group] <= _CASES_FROM_A_GROUP:
                hardest.append(case)
        return hardest[:limit]
