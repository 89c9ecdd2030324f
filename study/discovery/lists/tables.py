"""A table of problems, with a row for each session or for each problem."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import replace

from study.discovery.lists.naming import Namer, points_to_a_judge, site_among, without_addresses
from study.discovery.lists.pieces import Table, Text
from study.discovery.lists.scopes import Scope, Slot, marks_an_aside, marks_optional
from study.discovery.weeks import names_a_round, week_opening
from study.discovery.written_dates import DateStyle, day_near
from study.workspace.people import People

_PROBLEM_HEADING = re.compile(
    r"\W*(?:\w+ ?)?(?:문제|과제|problems?)(?: ?(?:\d|번호|이름|명|목록|링크))?\W*", re.IGNORECASE
)
_ROW_NUMBER_HEADING = re.compile(r"#|no\.?|번호|순번|day|일차", re.IGNORECASE)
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
    def __init__(self, table: Table, namer: Namer, scope: Scope) -> None:
        self._namer = namer
        self._scope = scope
        first, *others = table.rows
        has_head = not any(namer.outright(cell.text) for cell in first)
        self._headings = dict(enumerate(map(_words, first))) if has_head else {}
        self._rows = others if has_head else table.rows
        self._problem_columns = self._find_problem_columns()

    def has_a_column_for_each_member(self, people: People) -> bool:
        """Then it records what they solved."""
        return len(set(filter(None, map(people.find, self._headings.values())))) > 1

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
                    yield replace(slot, matches=[])

    def _heading(self, column: int) -> str:
        return self._headings.get(column, "")

    def _is_about_a_problem(self, cell: Text) -> bool:
        return points_to_a_judge(cell.text) or bool(self._namer.outright(cell.text))

    def _find_problem_columns(self) -> set[int]:
        cells = (pair for row in self._rows for pair in enumerate(row))
        columns = {column for column, cell in cells if self._is_about_a_problem(cell)}
        by_heading = {
            column for column, heading in self._headings.items() if _PROBLEM_HEADING.fullmatch(heading)
        }
        return {column for column in columns if not marks_an_aside(self._heading(column))} or by_heading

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

    def _slots_of(self, row: Row, scope: Scope) -> Iterator[Slot]:
        others = list(self._other_cells(row).values())
        for column, cell in enumerate(row):
            if column not in self._problem_columns or not _says_something(cell):
                continue
            heading = self._heading(column)
            is_optional = scope.is_optional or any(map(marks_optional, [heading, *others]))
            week = week_opening(heading)
            own = replace(scope, round=week[0] if week else scope.round, is_optional=is_optional)
            yield from self._slots_in(cell, own, site_among(others))

    def _slots_in(self, cell: Text, scope: Scope, site: str | None) -> Iterator[Slot]:
        """Beside a problem, a cell's other lines are remarks."""
        found = [(text, self._namer.outright(text)) for text in cell.text.split("\n")]
        named = [(text, matches) for text, matches in found if matches]
        for text, matches in named or [(cell.text, self._namer.loosely(cell.text, site))]:
            yield Slot(
                cell.line, matches, replace(scope, is_optional=scope.is_optional or marks_optional(text))
            )
