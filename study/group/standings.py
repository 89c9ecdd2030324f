"""Where each member stands in a period, and what that costs them."""

import datetime
import functools
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from study.group.assignments import Assignment
from study.group.marks import Mark
from study.group.work import Work
from study.model import ProblemMatch
from study.workspace.rounds import Period
from study.workspace.rules import Rules
from study.workspace.settings import Member


class Standing(StrEnum):
    SUBMITTED = "submitted"
    UNCLEAR = "unclear"
    PARTIAL = "partial"
    LATE = "late"
    MISSING = "missing"
    EXCUSED = "excused"


class Excuse(StrEnum):
    HOLIDAY = "holiday"
    EXCUSED = "excused"
    PART_OF_THE_PERIOD = "part"


# The members' names under each standing.
Attendance = dict[Standing, list[str]]


@dataclass(frozen=True)
class Tally:
    """One member's period. It holds the evidence, and works out the rest from that."""

    member: Member
    period: Period
    rules: Rules
    assignment: Assignment
    # The best for each problem: the period's own work, and any on a required problem.
    marks: tuple[Mark, ...] = ()
    # Merged so soon after the period that it may have been handed in during it.
    merged_after: tuple[Work, ...] = ()
    # The period's files that look like solutions, and could not be read as any.
    unread: tuple[Work, ...] = ()
    # Dated in the period, and filed under another round.
    filed_elsewhere: tuple[Work, ...] = ()
    last_seen: datetime.date | None = None

    @property
    def name(self) -> str:
        return self.member.name

    @property
    def asked(self) -> int:
        return self.rules.quota or len(self.assignment.required) or 1

    @property
    def has_a_target(self) -> bool:
        return bool(self.rules.quota or self.assignment.required)

    @property
    def required(self) -> int:
        return 0 if self.standing is Standing.EXCUSED else self.asked

    @property
    def solved(self) -> int:
        return self._counted([mark for mark in self.marks if mark.is_solved])

    @property
    def short(self) -> int:
        return max(0, self.asked - self.solved)

    @property
    def late(self) -> int:
        """How many of the problems that it takes came after the period."""
        on_time = self._counted([mark for mark in self.marks if mark.is_on_time])
        return min(self.asked, self.solved) - min(self.asked, on_time)

    @property
    def not_begun(self) -> list[ProblemMatch]:
        begun = {mark.work.problem for mark in self.marks}
        return [match for match in self.assignment.required if match.problem not in begun]

    @property
    def unidentified(self) -> list[Mark]:
        """Solutions that may be to a required problem that they seem to lack."""
        if not self.short or not self.not_begun:
            return []
        listed = {match.problem for match in self.assignment.problems}
        doubtful = [mark for mark in self.marks if mark.is_on_time and not mark.work.has_a_sure_problem]
        return [mark for mark in doubtful if mark.work.problem not in listed][: len(self.not_begun)]

    @property
    def missing(self) -> int:
        """How many are lacking beyond doubt."""
        may_be_required = len(self.unidentified)
        counted = self._counted([mark for mark in self.marks if mark.is_solved], may_be_required)
        may_fill_free_places = min(len(self.merged_after), self._free_places)
        return max(0, self.asked - counted - may_fill_free_places - len(self.unread))

    @property
    def excuse(self) -> Excuse | None:
        if self.rules.is_holiday(self.period):
            return Excuse.HOLIDAY
        if self.period.key in self.member.excused:
            return Excuse.EXCUSED
        return None if self.member.belongs_throughout(self.period) else Excuse.PART_OF_THE_PERIOD

    @functools.cached_property
    def standing(self) -> Standing:
        if not self.short and not self.late:
            return Standing.SUBMITTED
        if self.excuse:
            return Standing.EXCUSED
        if not self.short:
            return Standing.LATE
        if not self.missing:
            return Standing.UNCLEAR
        has_begun = any(self._free_places or self._is_required(mark) for mark in self.marks)
        return Standing.PARTIAL if has_begun or self.unidentified or self.unread else Standing.MISSING

    @property
    def has_a_corrected_fine(self) -> bool:
        return self.period.key in self.member.fines

    @property
    def fine(self) -> int:
        if self.has_a_corrected_fine:
            return self.member.fines[self.period.key]
        if self.standing in (Standing.SUBMITTED, Standing.EXCUSED):
            return 0
        return self.rules.fine_for(self.period, missing=self.missing, late=self.late)

    @property
    def _free_places(self) -> int:
        """How much of the quota any problem can fill."""
        return max(0, self.asked - len(self.assignment.required))

    def _is_required(self, mark: Mark) -> bool:
        return any(match.problem == mark.work.problem for match in self.assignment.required)

    def _counted(self, marks: Sequence[Mark], taken_as_required: int = 0) -> int:
        """Another problem never stands in for a required one."""
        if not self.assignment.required:
            return len(marks)
        required = sum(map(self._is_required, marks)) + taken_as_required
        return required + min(len(marks) - required, self._free_places)


def attendance_of(tallies: Sequence[Tally]) -> Attendance:
    return {
        standing: [tally.name for tally in tallies if tally.standing is standing] for standing in Standing
    }
