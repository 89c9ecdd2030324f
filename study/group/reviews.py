"""Who still owes a review."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from study.group.standings import Attendance, Standing
from study.workspace.people import People
from study.workspace.pulls import Pull
from study.workspace.rounds import Period
from study.workspace.settings import Settings

# Up to this size, everyone is taken to review everyone unless a pull request names its reviewers.
_EVERYONE_REVIEWS = 8


@dataclass(frozen=True)
class OwedReview:
    number: int
    title: str
    url: str
    author: str
    waiting_for: tuple[str, ...]
    reviewed_by: tuple[str, ...]


def _usual_reviewers(attendance: Attendance) -> set[str]:
    present = {
        name for standing, names in attendance.items() if standing is not Standing.EXCUSED for name in names
    }
    return present if len(present) <= _EVERYONE_REVIEWS else set()


def _is_due(pull: Pull, period: Period, settings: Settings) -> bool:
    opened = settings.date_of(pull.opened)
    return opened in period or (pull.is_open and opened < period.first)


def _owed(pull: Pull, author: str, people: People, usual_reviewers: set[str]) -> OwedReview:
    asked = {people.find(login) or login for login in pull.requested_reviewers or ()}
    reviewed = set(filter(None, (people.find(remark.login) for remark in pull.remarks))) - {author}
    # With a review given and no request left, whoever was asked has answered.
    is_answered = any(remark.is_review and people.find(remark.login) in reviewed for remark in pull.remarks)
    expected = asked if asked or is_answered else usual_reviewers
    waiting = expected - reviewed - {author}
    return OwedReview(
        pull.number, pull.title, pull.url, author, tuple(sorted(waiting)), tuple(sorted(reviewed))
    )


def reviews_owed(
    settings: Settings, people: People, period: Period, pulls: Sequence[Pull], attendance: Attendance
) -> Iterator[OwedReview]:
    usual_reviewers = _usual_reviewers(attendance)
    for pull in pulls:
        author = people.find(pull.author)
        if author and pull.requested_reviewers is not None and _is_due(pull, period, settings):
            owed = _owed(pull, author, people, usual_reviewers)
            if owed.waiting_for:
                yield owed
