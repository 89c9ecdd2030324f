"""A period at a glance: members down the side, and across the top the problems that they share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from study.group.assignments import Assignment
from study.group.marks import Mark, Status
from study.group.standings import Tally
from study.model import ProblemMatch

_MOST_SHARED = 8
# A problem is shared if one in this many of those who did anything has it.
_SHARED_BY_ONE_IN = 5
# In a longer grid, a member who did nothing has no row, and the busiest come first.
LONGEST_FULL_GRID = 30


@dataclass(frozen=True)
class Row:
    tally: Tally
    # One for each of the grid's problems.
    cells: tuple[Mark | None, ...]
    others: tuple[Mark, ...]

    @property
    def minutes(self) -> float:
        own = (mark.work.writeup for mark in self.tally.marks if mark.work.is_of(self.tally.period))
        return sum(writeup.time.minutes or 0 for writeup in own if writeup and writeup.time.countable)


@dataclass(frozen=True)
class Grid:
    problems: tuple[ProblemMatch, ...]
    rows: tuple[Row, ...]

    @property
    def statuses(self) -> list[Status]:
        used = {mark.status for row in self.rows for mark in row.tally.marks}
        return [status for status in Status if status in used]

    @property
    def has_doubtful_dates(self) -> bool:
        return any(mark.may_be_late for row in self.rows for mark in row.tally.marks)


def _shared(tallies: Sequence[Tally]) -> tuple[ProblemMatch, ...]:
    """None unless they are at least half of the work."""
    marks = [mark for tally in tallies for mark in tally.marks]
    matches = {mark.work.match.problem: mark.work.match for mark in marks if mark.work.match}
    solvers = Counter(mark.work.problem for mark in marks if mark.work.problem)
    fewest = max(2, sum(bool(tally.marks) for tally in tallies) // _SHARED_BY_ONE_IN)
    shared = [problem for problem, count in solvers.most_common(_MOST_SHARED) if count >= fewest]
    if 2 * sum(solvers[problem] for problem in shared) < len(marks):
        return ()
    return tuple(replace(matches[problem], guessed=False) for problem in shared)


def _row(tally: Tally, problems: Sequence[ProblemMatch]) -> Row:
    marks = {mark.work.key: mark for mark in tally.marks}
    cells = tuple(marks.pop(match.problem, None) for match in problems)
    return Row(tally, cells, tuple(marks.values()))


def grid_of(tallies: Sequence[Tally], assignment: Assignment) -> Grid:
    problems = assignment.problems or _shared(tallies)
    if len(tallies) > LONGEST_FULL_GRID:
        tallies = sorted((tally for tally in tallies if tally.marks), key=lambda tally: -tally.solved)
    return Grid(problems, tuple(_row(tally, problems) for tally in tallies))
