"""Finding a file's row in its member's ledger, by its name or by the commit that added it."""

import datetime
import functools
import itertools
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Set
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from study.discovery.ledgers import Row, read_ledger
from study.discovery.placement import Placement
from study.discovery.similar import Titles
from study.discovery.written_dates import to_date
from study.errors import StudyError
from study.files import fold, nfc
from study.messages import msg, one_of
from study.model import ProblemSource
from study.patterns import on_first_use
from study.workspace.layout import Place
from study.workspace.root import Workspace

Key = TypeVar("Key", bound=Hashable)

_DATE_IN_NAME = on_first_use(r"(?<!\d)(?:20)?(\d\d)[.-]?([01]\d)[.-]?([0-3]\d)(?!\d)")
_PROBLEM_NUMBER = on_first_use(r"(?<!\d)[1-9]\d{3,5}(?!\d)")
# In `8-name-2`, a round's second file is rarely the one in the ledger.
_ROUND_NUMBER = on_first_use(r"(?P<round>\d{1,3})(?:차시|[-_. ]|$)(?!.*-[2-9]$)")
_DECORATION = on_first_use(
    r"(?i)^\W*((boj|prg|pgs|pro|programmers|swea|백준|프로그래머스|prob)[\W_]+)?(\d+(차시|번)?[\W_]+)?"
)
_LEAST_LIKENESS = 0.8
# A shorter title turns up in commit subjects by chance.
_SHORTEST_TELLING_TITLE = 3
# A title in more rows than this was left there by the ledger's template.
_MOST_REPEATS = 2


class RowMatch(NamedTuple):
    row: Row
    source: ProblemSource
    guessed: bool


@dataclass(frozen=True)
class _Candidates:
    rows: list[Row]
    source: ProblemSource = ProblemSource.LEDGER
    guessed: bool = False

    @property
    def agree(self) -> bool:
        return len({row.problem for row in self.rows}) == 1


def _bare_title(text: str) -> str:
    return fold(_DECORATION.sub("", text))


def _date_in(name: str) -> datetime.date | None:
    found = _DATE_IN_NAME.search(name)
    return to_date(*found.groups()) if found else None


def _problem_numbers(name: str) -> list[str]:
    return [] if _date_in(name) else _PROBLEM_NUMBER.findall(name)


def _grouped(rows: list[Row], keys_of: Callable[[Row], Iterable[Key]]) -> dict[Key, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        for key in set(keys_of(row)):
            groups[key].append(row)
    return groups


class _Ledger:
    """One member's rows, filed under whatever a file is matched by, since there may be a thousand."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        self.first_round = min((row.round for row in rows if row.round), default=None)
        self._by_problem = _grouped(rows, lambda row: [row.problem])
        self._by_number = _grouped(rows, lambda row: [row.number])
        self._by_round = _grouped(rows, lambda row: [row.round])
        self._by_date = _grouped(rows, lambda row: [row.date])
        self._by_title = _grouped(rows, lambda row: [fold(row.title)])
        self._by_bare_title = _grouped(rows, lambda row: [_bare_title(row.title), fold(row.title)])
        self._titles = Titles({_bare_title(row.title) for row in rows})
        self.mentioned_in = functools.cache(self._find_mentioned_in)

    def on(self, problem: str | None) -> list[Row]:
        return self._by_problem.get(problem, []) if problem else []

    def named_exactly(self, name: str) -> Iterator[_Candidates]:
        yield _Candidates(self._by_title.get(fold(name), []))
        yield _Candidates(
            [row for number in _problem_numbers(name) for row in self._by_number.get(number, [])]
        )
        if title := _bare_title(name):
            yield _Candidates(self._by_bare_title.get(title, []))
        if date := _date_in(name):
            yield _Candidates(self._by_date.get(date, []))

    def named_roughly(self, name: str) -> Iterator[_Candidates]:
        title = _bare_title(name)
        alike = self._titles.like(title, _LEAST_LIKENESS) if len(title) > 1 else []
        yield _Candidates([row for found in alike for row in self._by_bare_title[found]], guessed=True)
        if found := _ROUND_NUMBER.match(name):
            yield _Candidates(self._by_round.get(int(found["round"]), []), guessed=True)

    def _find_mentioned_in(self, subject: str) -> list[Row]:
        folded = fold(subject)
        titles = (
            title for title in self._by_title if len(title) >= _SHORTEST_TELLING_TITLE and title in folded
        )
        return [row for title in titles for row in self._by_title[title]]

    def around(self, date: datetime.date, topic: str) -> list[Row]:
        days = (date + datetime.timedelta(days) for days in (-1, 0, 1))
        return [row for day in days for row in self._by_date.get(day, []) if fold(row.topic) == fold(topic)]

    def is_copied(self, match: RowMatch) -> bool:
        """A row copied from a template, or from the row above, often keeps the old link."""
        row = match.row
        same_link = self.on(row.problem)
        retitled = [other for other in same_link if fold(other.title) != fold(row.title)]
        if retitled:
            return match.guessed or same_link.index(retitled[0]) < same_link.index(row)
        return match.guessed and len(self._by_title[fold(row.title)]) > _MOST_REPEATS


class Ledgers:
    def __init__(self, workspace: Workspace, placement: Placement) -> None:
        self._workspace = workspace
        self._placement = placement
        self._rows_in = functools.cache(lambda path: read_ledger(placement.text(path)))
        self._ledger_of = functools.cache(self._read_ledger)
        self._problems_added_by = functools.cache(self._find_problems_added_by)

    def row_of_problem(self, place: Place, problem: str) -> Row | None:
        return next(iter(self._ledger_of(place.member).on(problem)), None)

    def first_round(self, place: Place) -> int | None:
        return self._ledger_of(place.member).first_round

    def ambiguous_dates(self, members: Set[str | None]) -> Iterator[StudyError]:
        """The first in each of their ledgers."""
        for path in sorted(path for member in members for path in self._paths.get(member, ())):
            if row := next((row for row in self._rows_in(path) if row.possible_dates), None):
                yield StudyError(
                    msg(
                        "the date is ambiguous, and is not used: it may be {dates}",
                        dates=one_of(row.possible_dates),
                    ),
                    path=path,
                    line=row.line,
                    hint=msg("Write a date like 2026-03-02."),
                )

    def row_of_file(self, place: Place, path: str) -> RowMatch | None:
        ledger = self._ledger_of(place.member)
        if not ledger.rows:
            return None
        for candidates in self._candidates(place, path, ledger):
            if candidates.agree:
                match = RowMatch(candidates.rows[0], candidates.source, candidates.guessed)
                return None if ledger.is_copied(match) else match
        return None

    def _candidates(self, place: Place, path: str, ledger: _Ledger) -> Iterator[_Candidates]:
        """From the firmest clue down. History is slow to read, so it is asked only when the name fails."""
        name = unicodedata.normalize("NFKC", place.problem)
        yield from ledger.named_exactly(name)
        yield from ledger.named_roughly(name)
        if not _problem_numbers(name):
            for committed in self._committed_with(path, name, place.topic, ledger):
                yield _Candidates(committed, ProblemSource.HISTORY, guessed=True)

    def _committed_with(self, path: str, name: str, topic: str, ledger: _Ledger) -> Iterator[list[Row]]:
        origin = self._workspace.history.origin(path)
        if not origin:
            return
        yield ledger.mentioned_in(origin.subject)
        # One problem more than a file can have is enough to show that the rows disagree.
        added = (rows for problem in self._problems_added_by(origin.commit) if (rows := ledger.on(problem)))
        yield [row for rows in itertools.islice(added, 2) for row in rows]
        # A Korean name is a title, and would have matched its row by now.
        if name.isascii():
            yield ledger.around(self._workspace.settings.date_of(origin.moment), topic)

    def _find_problems_added_by(self, commit: str) -> set[str]:
        rows = read_ledger("\n".join(self._lines_added.get(commit, [])))
        return {row.problem for row in rows if row.problem}

    @functools.cached_property
    def _lines_added(self) -> dict[str, list[str]]:
        return self._workspace.history.added_lines([path for paths in self._paths.values() for path in paths])

    def _read_ledger(self, member: str | None) -> _Ledger:
        paths = self._paths.get(member, [])
        return _Ledger([row for path in paths for row in self._rows_in(path)])

    @functools.cached_property
    def _paths(self) -> dict[str | None, list[str]]:
        """The READMEs in each member's folder and one level below, since there may be one a term."""
        places = self._placement.places
        members = {place.member for place in places.values()}
        paths = defaultdict(list)
        for folder, path in self._placement.readme_by_folder.items():
            if path not in places:
                for member in members.intersection(nfc(folder).split("/")[-2:]):
                    paths[member].append(path)
        return paths
