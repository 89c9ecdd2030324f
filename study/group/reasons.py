"""The evidence behind a standing. A template tells each reason by its `kind`."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from study.group.marks import Mark, Status
from study.group.standings import Standing, Tally
from study.group.work import Work
from study.model import ProblemMatch


@dataclass(frozen=True)
class Reason:
    kind: str
    works: tuple[Work, ...] = ()
    # One that stands for all of the works.
    mark: Mark | None = None
    problems: tuple[ProblemMatch, ...] = ()


def _of_marks(kind: str, marks: list[Mark]) -> Iterator[Reason]:
    """Works with the same date, on the same grounds, are told together."""
    alike = defaultdict(list)
    for mark in marks:
        solution = mark.solution
        if mark.status is Status.FAILED:
            alike[mark.path].append(mark)
        else:
            alike[str(solution and (solution.date, solution.date_source, solution.date_doubt))].append(mark)
    for same in alike.values():
        yield Reason(kind, tuple(mark.work for mark in same), same[0])


def _of_shortfall(tally: Tally) -> Iterator[Reason]:
    for status in (Status.FAILED, Status.ATTEMPT, Status.NO_CODE):
        yield from _of_marks(status, [mark for mark in tally.marks if mark.status is status])
    if not tally.marks and not tally.unread:
        yield Reason("nothing")
    elif tally.not_begun:
        yield Reason("not_begun", problems=tuple(tally.not_begun))
    elif all(mark.is_solved for mark in tally.marks):
        yield Reason("too_few")
    if tally.unidentified:
        yield Reason("unidentified", tuple(mark.work for mark in tally.unidentified))
    if tally.unread:
        yield Reason("unread", tally.unread)
    if tally.merged_after:
        yield Reason("merged_after", tally.merged_after)
    if tally.filed_elsewhere:
        yield Reason("filed_elsewhere", tally.filed_elsewhere)


def reasons_for(tally: Tally) -> Iterator[Reason]:
    """None for a member who did all that was asked, beyond doubt."""
    if tally.standing is Standing.EXCUSED:
        yield Reason(f"excuse.{tally.excuse}")
    else:
        if tally.late:
            yield from _of_marks(Status.LATE, [mark for mark in tally.marks if mark.status is Status.LATE])
        yield from _of_marks("may_be_late", [mark for mark in tally.marks if mark.may_be_late])
        if tally.short:
            yield from _of_shortfall(tally)
    if tally.has_a_corrected_fine:
        yield Reason("corrected_fine")
