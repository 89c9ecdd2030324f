"""A table of problems, with a row for each session or for each problem."""

import datetime
import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from study.discovery.lists.labels import marks_an_aside, marks_optional, opens_required
from study.discovery.lists.naming import Named, Namer, points_to_a_judge, site_among, without_addresses
from study.discovery.lists.pieces import Table, Text
from study.discovery.lists.scopes import Scope, Slot
from study.discovery.weeks import names_a_round, week_opening
from study.discovery.written_dates import DateStyle, day_near
from study.workspace.people import People

_PROBLEM_HEADING = re.compile(
    r"\W*(?:\w+ ?)?(?:문제|과제|problems?)(?: ?(?:\d|번호|이름|명|목록|링크))?\W*", re.IGNORECASE
)
_ROW_NUMBER_HEADING = re.compile(r"#|no\.?|번호|순번|day|일차", re.IGNORECASE)
_NUMBER_HEADING = re.compile(r"(?:문제 ?)?번호|no\.?|id|number|#", re.IGNORECASE)
_TITLE_HEADING = re.compile(r"제목|title", re.IGNORECASE)
_PROBLEM_NUMBER = re.compile(r"\d{4,6}")
_NO = re.compile(r"[xX❌✗-]|no?|아니[오요]", re.IGNORECASE)
_LONGEST_DATE = 40

Row = list[Text]


def _words(cell: Text) -> str:
    return without_addresses(cell.text).strip()


def _is_a_day(words: str) -> bool:
    is_dated = DateStyle().meanings(words) or day_near(words, datetime.date.today())
    return len(words) <= _LONGEST_DATE and bool(is_dated)


def _says_something(cell: Text) -> bool:
    return bool(re.search(r"\w\w|[^\W\dxX]", cell.text))


class TableReader:
    def __init__(self, table: Table, namer: Namer, people: People, scope: Scope) -> None:
        self._people = people
        self._namer = namer
        self._scope = scope
        first, *others = table.rows
        has_head = not any(namer.outright(cell.text) for cell in first)
        self._headings = dict(enumerate(map(_words, first))) if has_head else {}
        self._rows = others if has_head else table.rows
        self._problem_columns = self._find_problem_columns()

    def slots(self) -> Iterator[Slot]:
        """A row with nothing where others name their round has the round of the row above."""
        stated = [self._stated_in(row) for row in self._rows]
        when_columns = {column for _, columns in stated for column in columns}
        scope = self._scope
        for row, (own, _) in zip(self._rows, stated, strict=True):
            if own.says_when:
                scope = replace(self._scope, round=own.round or self._scope.round, day=own.day)
            elif any(_says_something(cell) for column, cell in enumerate(row) if column in when_columns):
                scope = self._scope
            for slot in self._slots_of(row, scope):
                if slot.scope.says_when:
                    yield slot
                elif when_columns:
                    yield replace(slot, named=Named(None))

    def _heading(self, column: int) -> str:
        return self._headings.get(column, "")

    def _is_about_a_problem(self, cell: Text) -> bool:
        return points_to_a_judge(cell.text) or bool(self._namer.outright(cell.text))

    def _find_problem_columns(self) -> set[int]:
        """A member's column records what they solved. With no link or id anywhere, the headings tell."""
        cells = [(column, cell) for row in self._rows for column, cell in enumerate(row)]
        linked = {column for column, cell in cells if self._is_about_a_problem(cell)}
        numbers = {column for column, cell in cells if _PROBLEM_NUMBER.fullmatch(cell.text)}
        candidates = (
            {column for column in linked if not self._is_about_something_else(self._heading(column))},
            self._headed(_NUMBER_HEADING) & numbers,
            self._headed(_PROBLEM_HEADING),
            self._headed(_TITLE_HEADING),
        )
        return next(filter(None, candidates), set())

    def _headed(self, pattern: re.Pattern[str]) -> set[int]:
        return {column for column, heading in self._headings.items() if pattern.fullmatch(heading)}

    def _is_about_something_else(self, heading: str) -> bool:
        return marks_an_aside(heading) or self._people.find(heading) is not None

    def _other_cells(self, row: Row) -> dict[int, str]:
        return {
            column: _words(cell) for column, cell in enumerate(row) if column not in self._problem_columns
        }

    def _stated_in(self, row: Row) -> tuple[Scope, set[int]]:
        """The row's own round and day, and the columns that hold them."""
        cells = self._other_cells(row)
        days = {column: words for column, words in cells.items() if _is_a_day(words)}
        rounds = {
            column: number
            for column, words in cells.items()
            if (number := names_a_round(words, self._heading(column)))
        }
        is_a_session = bool(days) or (len(self._problem_columns) > 1 and not self._scope.says_when)
        may_begin_with_its_round = is_a_session and not _ROW_NUMBER_HEADING.fullmatch(self._heading(0))
        if not rounds and may_begin_with_its_round and (number := names_a_round(cells.get(0, ""), "round")):
            rounds = {0: number}
        return Scope(next(iter(rounds.values()), None), next(iter(days.values()), "")), {*rounds, *days}

    def _is_optional(self, row: Row) -> bool:
        cells = self._other_cells(row)
        under_required = (words for column, words in cells.items() if opens_required(self._heading(column)))
        return any(map(marks_optional, cells.values())) or any(map(_NO.fullmatch, under_required))

    def _slots_of(self, row: Row, scope: Scope) -> Iterator[Slot]:
        site = site_among(list(self._other_cells(row).values())) or scope.site
        for column, cell in enumerate(row):
            if column not in self._problem_columns or not _says_something(cell):
                continue
            heading = self._heading(column)
            is_optional = scope.is_optional or marks_optional(heading) or self._is_optional(row)
            week = week_opening(heading)
            own = replace(scope, round=week[0] if week else scope.round, is_optional=is_optional)
            lines = (
                self._namer.outright(text) or self._namer.loosely(text, site)
                for text in cell.text.split("\n")
            )
            # Beside a problem, a line that names none is a remark.
            for named in list(itertools.chain(*lines)) or [Named(None)]:
                yield Slot(cell.line, named, own)
