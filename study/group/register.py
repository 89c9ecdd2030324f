"""All of a group's work, from which any period's tallies are drawn."""

import datetime
import functools
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, replace

from study.group.assignments import Assignment
from study.group.marks import Mark, best_of, blocks, fingerprint, mark_of
from study.group.standings import Tally
from study.group.work import Work, by_member
from study.workspace.rounds import Period
from study.workspace.rules import Rules
from study.workspace.settings import Member, Settings

# In a larger group, someone who is not in study.toml and has been silent for that long has moved on.
_SMALL_GROUP = 30
_LONG_SILENCE = datetime.timedelta(weeks=8)
# How long a pull request that was opened in time commonly waits to be merged.
_MERGE_DELAY = datetime.timedelta(days=3)


@dataclass(frozen=True)
class Register:
    settings: Settings
    # Oldest first.
    works: Sequence[Work]
    assignment_of: Callable[[Period], Assignment]
    # The fingerprints of the solutions that are known to fail.
    failures: Set[str] = frozenset()
    # Files that look like solutions, and could not be read as any.
    unread: Sequence[Work] = ()

    @functools.cached_property
    def works_by_member(self) -> dict[str, list[Work]]:
        return by_member(self.works)

    def with_judged(self, judged: Mapping[Work, Work]) -> "Register":
        """`judged` leads from a work to the same with its verdicts, which outdate what was known of it."""
        results = [result for work in judged.values() for result in work.results]
        failures = set(self.failures) - {fingerprint(result.solution) for result in results}
        failures |= {fingerprint(result.solution) for result in results if blocks(result)}
        return replace(self, works=[judged.get(work, work) for work in self.works], failures=failures)

    def tallies(self, period: Period) -> list[Tally]:
        assignment = self.assignment_of(period)
        return [self._tally(member, period, assignment) for member in self._expected(period, assignment)]

    def tally_of(self, name: str, period: Period) -> Tally:
        return self._tally(self._member(name), period, self.assignment_of(period))

    def works_that_count(self, period: Period) -> list[Work]:
        """The period's own, whoever did them, and the expected members' on its required problems."""
        assignment = self.assignment_of(period)
        required = {match.problem for match in assignment.required}
        expected = {member.name for member in self._expected(period, assignment)}
        return [
            work
            for work in self.works
            if work.is_of(period) or (work.problem in required and work.member in expected)
        ]

    def _member(self, name: str) -> Member:
        return self.settings.members.get(name) or Member(name)

    def _expected(self, period: Period, assignment: Assignment) -> list[Member]:
        listed = self.settings.members
        names = listed.keys() if self.settings.rules else listed.keys() | self.works_by_member.keys()
        members = map(self._member, sorted(names, key=str.casefold))
        return [member for member in members if self._is_expected(member, period, assignment)]

    def _is_expected(self, member: Member, period: Period, assignment: Assignment) -> bool:
        works = self.works_by_member.get(member.name, [])
        if any(work.is_of(period) for work in works):
            return True
        if member.name in self.settings.members:
            return member.belongs_in(period)
        dates = [work.date for work in works if work.date <= period.last]
        if len(self.works_by_member) > _SMALL_GROUP:
            return any(date >= period.first - _LONG_SILENCE for date in dates)
        required = {match.problem for match in assignment.required}
        is_asked = period.key in self.settings.assigned or any(work.problem in required for work in works)
        return bool(dates) or is_asked

    def _tally(self, member: Member, period: Period, assignment: Assignment) -> Tally:
        works = self.works_by_member.get(member.name, [])
        marks = self._marks(works, period, assignment)
        marked = {mark.work.key for mark in marks}
        others = [work for work in works if work.key not in marked and not work.is_of(period)]
        return Tally(
            member=member,
            period=period,
            rules=self.settings.rules or Rules(),
            assignment=assignment,
            marks=marks,
            merged_after=tuple(work for work in others if _was_merged_just_after(work, period)),
            unread=tuple(work for work in self.unread if work.member == member.name and work.is_of(period)),
            filed_elsewhere=tuple(work for work in others if work.date in period),
            last_seen=max((work.date for work in works if work.date < period.first), default=None),
        )

    def _marks(self, works: Sequence[Work], period: Period, assignment: Assignment) -> tuple[Mark, ...]:
        """A required problem counts whenever it was solved. Only the period's own work shows as begun."""
        required = {match.problem for match in assignment.required}
        own = [work for work in works if work.is_of(period)]
        others = [work for work in works if work.problem in required and not work.is_of(period)]
        by_problem = defaultdict(list)
        for work in (*own, *others):
            mark = mark_of(work, period, self.failures)
            if work.is_of(period) or work.date >= period.first or mark.is_solved:
                by_problem[work.key].append(mark)
        return tuple(map(best_of, by_problem.values()))


def _was_merged_just_after(work: Work, period: Period) -> bool:
    is_in_doubt = any(solution.date_doubt for solution in work.answers)
    return work.round is None and is_in_doubt and period.last < work.date <= period.last + _MERGE_DELAY
