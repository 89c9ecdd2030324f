"""What one piece of work comes to in one period."""

import datetime
from collections.abc import Iterable, Set
from dataclasses import dataclass
from enum import StrEnum

from study.cache import digest
from study.group.work import Work
from study.model import DateSource, Result, Solution, Verdict
from study.workspace.rounds import Period

_FINGERPRINT_LENGTH = 12


class Status(StrEnum):
    """The best first."""

    PASSED = "passed"
    UNTESTED = "untested"
    LATE = "late"
    FAILED = "failed"
    ATTEMPT = "attempt"
    NO_CODE = "no_code"


@dataclass(frozen=True)
class Mark:
    work: Work
    status: Status
    # The one that decides. A write-up alone has none.
    solution: Solution | None = None
    # Its date is after the period and is not the member's own, so it is taken to be on time.
    may_be_late: bool = False

    @property
    def is_on_time(self) -> bool:
        return self.status in (Status.PASSED, Status.UNTESTED)

    @property
    def is_solved(self) -> bool:
        return self.is_on_time or self.status is Status.LATE

    @property
    def date(self) -> datetime.date:
        return (self.solution and self.solution.date) or self.work.date

    @property
    def path(self) -> str:
        return self.solution.path if self.solution else self.work.path

    @property
    def result(self) -> Result | None:
        decided = (
            result for result in self.work.results if self.solution and result.solution.path == self.path
        )
        return next(decided, None)


def fingerprint(solution: Solution) -> str:
    """Stands for a solution until it is edited, moved or tied to another problem."""
    return digest(solution.path, solution.problem, solution.code)[:_FINGERPRINT_LENGTH]


def blocks(result: Result) -> bool:
    """A failure on a guessed problem may be no failure at all."""
    match = result.solution.match
    is_a_guess = match is not None and match.guessed
    return result.decides and result.verdict is not None and result.verdict.failed and not is_a_guess


def mark_of(work: Work, period: Period, failures: Set[str]) -> Mark:
    """`failures` are the fingerprints of the solutions that are known to fail."""
    if not work.answers:
        return Mark(work, Status.ATTEMPT if work.is_attempt else Status.NO_CODE)
    return best_of(_mark_of_answer(work, solution, period, failures) for solution in work.answers)


def _handed_in(work: Work, solution: Solution) -> datetime.date:
    """A ledger may give the meeting's day, for a file that was committed before it."""
    date, commit = solution.date or work.date, work.commits.get(solution.path)
    return min(date, commit.date) if commit and solution.date_source is DateSource.LEDGER else date


def _mark_of_answer(work: Work, solution: Solution, period: Period, failures: Set[str]) -> Mark:
    if failures and fingerprint(solution) in failures:
        return Mark(work, Status.FAILED, solution)
    is_after = _handed_in(work, solution) > period.last
    if is_after and not solution.date_doubt:
        return Mark(work, Status.LATE, solution)
    verdicts = (result.verdict for result in work.results if result.solution.place == solution.place)
    status = Status.PASSED if Verdict.ACCEPTED in verdicts else Status.UNTESTED
    return Mark(work, status, solution, may_be_late=is_after)


def best_of(marks: Iterable[Mark]) -> Mark:
    """Of equals, the first."""
    return min(marks, key=lambda mark: (list(Status).index(mark.status), mark.may_be_late))
