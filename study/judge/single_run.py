"""One solution on one input, with all that it printed."""

from dataclasses import dataclass, replace

from study.catalog.problem import Problem, Test
from study.judge.blame import assign_blame
from study.judge.contestant import Contestant
from study.judge.judging import draft_of, with_file_name
from study.judge.session import Session
from study.judge.suite import Suite
from study.model import Judgement, Solution, Verdict
from study.process.spec import Outcome


@dataclass(frozen=True)
class SingleRun:
    # `untested` for a run that ended well, on an input with no known answer.
    judgement: Judgement
    # None if it could not be started.
    outcome: Outcome | None


def run_once(
    session: Session, solution: Solution, problem: Problem, test: Test, *, compare: bool
) -> SingleRun:
    draft = replace(draft_of(session, solution, problem), build_only=False)
    outcome = None

    def work() -> Judgement:
        nonlocal outcome
        with Contestant(Suite.of(session, problem), draft, sanitize=session.sanitize) as contestant:
            contestant.settle_streams([test])
            contestant.wait_for_sanitizer()
            trial, outcome = contestant.observe(test, compare=compare)
            trial = contestant.sanitize(trial, find_line=True)
            return Judgement(
                trial.verdict if compare or trial.failed else Verdict.UNTESTED,
                cpu_ms=round(1000 * trial.cpu_s),
                memory_kb=trial.memory_kb,
                failure=trial.failure,
                notes=contestant.notes,
                by_library=problem.is_from_library,
            )

    judgement = assign_blame(session, solution, draft, work)
    return SingleRun(with_file_name(session, judgement, solution), outcome)
