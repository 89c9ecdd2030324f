"""When work was done, and which round it is for.

The date is its pull request's, its ledger row's, its first commit's or else today's, unless the judge's own
record is earlier. The round is the one that its path, its ledger row or its pull request's title names.
"""

import datetime
import functools
import posixpath
import re
from dataclasses import dataclass, replace

from study.discovery.commit_dates import CommitDates
from study.discovery.index import Entry, Index
from study.discovery.submissions import Found
from study.discovery.weeks import round_by_own_word, round_by_path, week_in, week_of_path
from study.discovery.written_dates import DateStyle
from study.files import nfc
from study.messages import Message, msg
from study.model import DateSource, Solution, Writeup
from study.workspace.history import UnusableHistory
from study.workspace.rounds import Rounds

# In BaekjoonHub's README.
_SUBMITTED_ON = re.compile(r"^#+ 제출 ?일자\s+(?P<date>.+)", re.MULTILINE)


@dataclass(frozen=True)
class _Dated:
    date: datetime.date
    source: DateSource | None
    doubt: Message | None = None


def _counts_its_own_rounds(index: Index, entry: Entry, rounds: Rounds) -> bool:
    """A newcomer's ledger begins with a round from before they joined."""
    member = index.workspace.settings.members.get(entry.member or "")
    first = index.ledgers.first_round(entry.clues.place) if entry.clues.place else None
    return bool(member and member.joined and first and rounds.number(first).last < member.joined)


def round_of(index: Index, path: str, date: datetime.date, title: str = "") -> int | None:
    """`title` is its pull request's. None where nothing names a round, so that the date decides."""
    rounds = index.workspace.settings.rounds
    if not rounds:
        return None
    entry = index.at(path)
    if named := week_of_path(
        path, entry.clues.place if entry else index.workspace.settings.layout.place(path)
    ):
        return round_by_path(rounds, named, date)
    row = entry.ledger_row if entry else None
    origin = index.workspace.history.origin(path)
    if entry and row and row.round and row.names_its_round:
        if _counts_its_own_rounds(index, entry, rounds):
            return None
        # The row's year may be mistyped.
        days = [date, *([index.workspace.settings.date_of(origin.moment)] if origin else [])]
        return next(filter(None, (round_by_own_word(rounds, row.round, day) for day in days)), None)
    if named := week_in(origin.subject if origin and origin.is_a_merge and not title else title):
        return round_by_own_word(rounds, named[0], date) if len(named) == 1 else None
    return None


class _Dater:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._settings = index.workspace.settings
        self._commit_dates = CommitDates(index)
        self._date_in = functools.cache(self._read_date_in)

    def solution(self, solution: Solution) -> Solution:
        dated = (
            _Dated(solution.date, solution.date_source) if solution.date else self._handed_in(solution.path)
        )
        judged_on = self._judged_on(solution.path)
        if judged_on and (judged_on < dated.date or (judged_on == dated.date and dated.doubt)):
            dated = _Dated(judged_on, DateSource.JUDGE)
        return replace(
            solution,
            date=dated.date,
            date_source=dated.source,
            date_doubt=dated.doubt,
            round=solution.round or round_of(self._index, solution.path, dated.date),
        )

    def writeup(self, writeup: Writeup) -> Writeup:
        date = writeup.date or self._handed_in(writeup.path).date
        return replace(writeup, date=date, round=writeup.round or round_of(self._index, writeup.path, date))

    def _handed_in(self, path: str) -> _Dated:
        entry = self._index.at(path)
        if entry and entry.ledger_row and entry.ledger_row.date:
            return _Dated(entry.ledger_row.date, DateSource.LEDGER)
        is_inside = not path.startswith("../")
        if is_inside and (origin := self._index.workspace.history.origins.get(nfc(path))):
            doubt = self._commit_dates.doubt(entry, origin) if entry else None
            return _Dated(self._settings.date_of(origin.moment), DateSource.COMMIT, doubt)
        return _Dated(self._settings.today(), DateSource.TODAY, msg("it is not committed yet"))

    def _judged_on(self, path: str) -> datetime.date | None:
        """A later submission rewrites this date, so it counts only where it is the earlier one."""
        placement = self._index.placement
        readme = placement.readme_by_folder.get(posixpath.dirname(path))
        return self._date_in(readme) if readme else None

    def _read_date_in(self, readme: str) -> datetime.date | None:
        found = _SUBMITTED_ON.search(nfc(self._index.placement.text(readme)))
        return DateStyle().read(found["date"]) if found else None


def with_dates(index: Index, found: Found) -> Found:
    """Keeps the dates that pull requests gave. Raises UnusableHistory."""
    dater = _Dater(index)
    entries = filter(None, (index.at(solution.path) for solution in found.solutions))
    members = {entry.clues.adopted_place.member for entry in entries if entry.clues.adopted_place}
    return Found(
        tuple(map(dater.solution, found.solutions)),
        tuple(map(dater.writeup, found.writeups)),
        (*found.warnings, *index.ledgers.ambiguous_dates(members)),
    )


def with_dates_if_known(index: Index, found: Found) -> Found:
    """Where history cannot be trusted, dates stay unknown, and a warning says why."""
    try:
        return with_dates(index, found)
    except UnusableHistory as error:
        return replace(found, warnings=(error,))
