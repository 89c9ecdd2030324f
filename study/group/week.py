"""What a period's report is made of."""

import functools
from dataclasses import dataclass

from study.errors import StudyError
from study.group.assignments import Assignment
from study.group.comparison import Comparison, disagreements_among
from study.group.grid import Grid, grid_of
from study.group.points import Point, worth_discussing
from study.group.reasons import Reason, reasons_for
from study.group.reviews import OwedReview
from study.group.standings import Attendance, Tally, attendance_of
from study.group.work import Work
from study.model import Disagreement, ProblemMatch
from study.workspace.rounds import Period


@dataclass(frozen=True)
class Week:
    period: Period
    is_running: bool
    assignment: Assignment
    tallies: tuple[Tally, ...]
    works: tuple[Work, ...]
    comparisons: tuple[Comparison, ...]
    owed: tuple[OwedReview, ...]
    # How many problems were solved in each of the latest periods.
    trend: tuple[tuple[Period, int], ...]
    # What may make its standings wrong.
    warnings: tuple[StudyError, ...]
    # Whether pull requests were given, which have the members' own dates.
    has_pulls: bool

    @property
    def assigned(self) -> tuple[ProblemMatch, ...]:
        return self.assignment.problems

    @property
    def attendance(self) -> Attendance:
        return attendance_of(self.tallies)

    @functools.cached_property
    def grid(self) -> Grid:
        return grid_of(self.tallies, self.assignment)

    @functools.cached_property
    def explained(self) -> list[tuple[Tally, list[Reason]]]:
        return [(tally, reasons) for tally in self.tallies if (reasons := list(reasons_for(tally)))]

    @property
    def rests_on_doubtful_dates(self) -> bool:
        kinds = (reason.kind for _, reasons in self.explained for reason in reasons)
        return any(kind in ("may_be_late", "merged_after") for kind in kinds)

    @property
    def fine(self) -> int:
        return sum(tally.fine for tally in self.tallies)

    @property
    def points(self) -> list[Point]:
        return worth_discussing(self.works, self.comparisons)

    @property
    def works_with_bugs(self) -> list[Work]:
        """Those that fail, then one hidden bug for each problem, since members tend to share it."""
        with_hidden_bug: dict[str | None, Work] = {}
        for work in self.works:
            if work.finds and not work.bugs:
                with_hidden_bug.setdefault(work.problem, work)
        return [*(work for work in self.works if work.bugs), *with_hidden_bug.values()]

    @property
    def disagreements(self) -> list[tuple[Work, Disagreement]]:
        """One for each problem, with a work that names that problem."""
        by_problem: dict[object, tuple[Work, Disagreement]] = {}
        for work in self.works:
            for disagreement in disagreements_among(work.results)[:1]:
                by_problem.setdefault(work.problem or disagreement, (work, disagreement))
        return list(by_problem.values())
