"""Plants each search mistake in several right solvers, and counts how often it is named first."""

import argparse
import itertools
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
PAPER_STATES = 12
# Two mistakes can hide each other, so pairs need only never be falsely exact.
LEAST_SHARE_NAMED = {"one mistake": 0.95, "two mistakes": 0, "no mistake": 1}

Edits = list[list[str]]

# The first of each pair leaves the second nothing to show, or the two together are a third mistake.
INSEPARABLE = {
    "closed-on-generation": {
        "key-changed-in-heap", "parent-not-updated", "duplicates-expanded", "never-reopens",
        "always-reopens", "worse-route-accepted",
    },
    "heuristic-ignored": {
        "scale-ignored", "scale-misapplied", "heuristic-of-parent", "f-used-as-g", "never-reopens",
        "always-reopens", "g-ignored", "ties-reversed",
    },
    "g-ignored": {"scale-ignored", "scale-misapplied", "key-changed-in-heap"},
    "edge-costs-ignored": {"costs-truncated"},
    "ties-ignored": {"ties-reversed"},
}  # fmt: skip


@dataclass
class Trial:
    solver: str
    planted: list[str]
    source: str


@dataclass
class Outcome:
    trial: Trial
    diagnoses: list[dict[str, Any]]
    caught_in_public: bool
    examples_replay: bool

    @property
    def named(self) -> list[str]:
        return [diagnosis["id"] for diagnosis in self.diagnoses]

    @property
    def is_right(self) -> bool:
        planted = self.trial.planted
        return sorted(self.named[: len(planted) or None]) == sorted(planted)

    @property
    def is_falsely_exact(self) -> bool:
        planted = self.trial.planted
        return any(d["confidence"] == "exact" and d["id"] not in planted for d in self.diagnoses)


def folder_of(solver: str) -> Path:
    return EXAMPLES / "right" / solver.split()[0]


def solver_file(folder: Path) -> Path:
    return next(folder.rglob("astar.cpp"))


def edited(solver: str, edits: Edits) -> str | None:
    """The solver's source with the edits made, unless one of them does not apply."""
    source = solver_file(folder_of(solver)).read_text(encoding="utf-8-sig")
    for old, new in edits:
        found = re.search(r"\s*".join(map(re.escape, old.split())), source)
        if found is None:
            return None
        source = source[: found.start()] + new + source[found.end() :]
    return source


def single_trials(planted: dict[str, dict[str, Edits]]) -> list[Trial]:
    trials = []
    for mistake, solvers in planted.items():
        for solver, edits in solvers.items():
            source = edited(solver, edits)
            if source is None:
                sys.exit(f"planted.yaml: an edit for {mistake} does not apply to {solver}")
            trials.append(Trial(solver, [mistake], source))
    return trials


def pair_trials(planted: dict[str, dict[str, Edits]], count: int) -> list[Trial]:
    trials = []
    for first, second in itertools.combinations(planted, 2):
        if second in INSEPARABLE.get(first, ()) or first in INSEPARABLE.get(second, ()):
            continue
        for solver in sorted(planted[first].keys() & planted[second].keys()):
            source = edited(solver, planted[first][solver] + planted[second][solver])
            if source is not None and "memory-error" not in (first, second):
                trials.append(Trial(solver, [first, second], source))
    return random.Random(1).sample(trials, min(count, len(trials)))


def grade(astarlab: Path, submission: Path, *options: str) -> dict[str, Any]:
    command = [str(astarlab), "grade", str(submission), "--part", "astar", "--format", "json"]
    output = subprocess.check_output([*command, "--jobs", "1", "--no-cache", *options])
    return dict(json.loads(output))


def run_trial(astarlab: Path, trial: Trial, replay: bool) -> Outcome:
    with tempfile.TemporaryDirectory() as scratch:
        submission = shutil.copytree(folder_of(trial.solver), Path(scratch) / "solver")
        solver_file(submission).write_text(trial.source, encoding="utf-8")
        result = grade(astarlab, submission)
        if result["parts"][0]["compiler_output"]:
            sys.exit(f"{trial.planted} in {trial.solver}: {result['parts'][0]['compiler_output']}")
        replays = True
        for diagnosis in result["diagnoses"] if replay else []:
            example = Path(scratch) / "example.yaml"
            example.write_text(diagnosis["example"], encoding="utf-8")
            again = grade(astarlab, submission, "--cases", str(example), "--feedback", "marks")
            replays = replays and again["score"] < again["max_score"]
    cases = result["parts"][0]["cases"]
    caught = any(case["status"] != "passed" and not case["hidden"] for case in cases)
    return Outcome(trial, result["diagnoses"], caught, replays)


def summarise(title: str, outcomes: list[Outcome]) -> bool:
    diagnoses = [diagnosis for outcome in outcomes for diagnosis in outcome.diagnoses]
    right = sum(outcome.is_right for outcome in outcomes)
    falsely_exact = sum(outcome.is_falsely_exact for outcome in outcomes)
    exact = sum(diagnosis["confidence"] == "exact" for diagnosis in diagnoses)
    small = sum(0 < diagnosis["example_states"] <= PAPER_STATES for diagnosis in diagnoses)
    print(
        f"{title}: {right} of {len(outcomes)} right, {falsely_exact} falsely exact; of "
        f"{len(diagnoses)} diagnoses, {exact} are exact and {small} have an example of at most "
        f"{PAPER_STATES} states"
    )
    sound = all(o.examples_replay and (o.caught_in_public or not o.trial.planted) for o in outcomes)
    return sound and falsely_exact == 0 and right >= LEAST_SHARE_NAMED[title] * len(outcomes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("astarlab", type=Path, help="the built command")
    parser.add_argument("--only", default="", help="a pattern for the mistakes to plant singly")
    parser.add_argument("--pairs", type=int, default=60, help="solvers with two mistakes to try")
    parser.add_argument("--replay", action="store_true", help="check that each example fails")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    planted = yaml.safe_load((EXAMPLES / "planted.yaml").read_text(encoding="utf-8"))
    solvers = sorted(folder.name for folder in (EXAMPLES / "right").iterdir())
    rounds = {
        "one mistake": [
            t for t in single_trials(planted) if re.search(arguments.only, t.planted[0])
        ],
        "two mistakes": pair_trials(planted, arguments.pairs),
        "no mistake": [Trial(s, [], edited(s, []) or "") for s in solvers if not arguments.only],
    }
    met = True
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for title, trials in rounds.items():
            outcomes = []
            for outcome in pool.map(
                lambda t: run_trial(arguments.astarlab, t, arguments.replay), trials
            ):
                outcomes.append(outcome)
                named = [
                    f"{d['id']} ({d['confidence']}, {d['example_states']})"
                    for d in outcome.diagnoses
                ]
                mark = "ok  " if outcome.is_right and outcome.examples_replay else "MISS"
                print(
                    mark,
                    *outcome.trial.planted,
                    "in",
                    outcome.trial.solver + ":",
                    *named,
                    flush=True,
                )
            met = summarise(title, outcomes) and met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
