"""The tables in which members list their own work: round, date, topic, link."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from study.catalog import links
from study.discovery.weeks import names_a_round
from study.discovery.written_dates import DateStyle
from study.files import nfc
from study.patterns import on_first_use

_COLUMNS = {
    "round": r"차시|회차|주차|round|week|no",
    "date": r"날짜|일자|date",
    "topic": r"유형|분류|topic|type",
    "link": r"링크|문제(?!\s*유형)|link|problem",
}
_DEFAULT_COLUMNS = {name: position for position, name in enumerate(_COLUMNS)}
# One round may list several problems in one cell.
_BETWEEN_PROBLEMS = on_first_use(r"(?i)<br\s*/?>|(?<=\))[\s,/&]+(?=\[)|(?<=</a>)[\s,/&]*(?=<a)")
_MARKUP = on_first_use(r"<[^<>]*>|\]\s?\([^()]*\)|^\s*\[|\*\*")
_LONGEST_LINE = 2000
_FEWEST_CELLS = 3
_LONGEST_COLUMN_NAME = 11


@dataclass(frozen=True)
class Row:
    round: int | None
    date: datetime.date | None
    topic: str
    title: str
    problem: str | None
    url: str
    line: int = 0
    # Whether `round` is called one, and is not just the row's number.
    names_its_round: bool = False
    # The days that its date may mean, where there are several.
    possible_dates: tuple[datetime.date, ...] = ()

    @property
    def number(self) -> str | None:
        """The `9655` of `boj-9655`."""
        return self.problem.rsplit("-", 1)[-1] if self.problem else None


def _plain(cell: str) -> str:
    return _MARKUP.sub("", cell).strip()


class _Entry(NamedTuple):
    line: int
    # By column.
    cells: dict[str, str]
    round_heading: str


def _rows(entry: _Entry, dates: DateStyle) -> Iterator[Row]:
    cells = entry.cells
    meanings = dates.meanings(cells["date"])
    number = re.search(r"\d{1,4}", cells["round"])
    blank = Row(
        round=int(number[0]) if number else None,
        date=dates.read(cells["date"]),
        topic=_plain(cells["topic"]),
        title="",
        problem=None,
        url="",
        line=entry.line,
        names_its_round=names_a_round(cells["round"], entry.round_heading) is not None,
        possible_dates=tuple(meanings) if len(meanings) > 1 else (),
    )
    for part in _BETWEEN_PROBLEMS.split(cells["link"]):
        if link := links.find_link(part):
            yield replace(blank, title=link.title or _plain(part), problem=link.problem, url=link.url)
        elif meanings and _plain(part):
            yield replace(blank, title=_plain(part))


def _header(cells: list[str]) -> dict[str, int] | None:
    """Where each column is, if these cells are a table's head."""
    columns: dict[str, int] = {}
    for position, cell in enumerate(cells):
        for name, words in _COLUMNS.items():
            if len(cell.strip()) <= _LONGEST_COLUMN_NAME and re.search(words, cell, re.IGNORECASE):
                columns.setdefault(name, position)
    return columns if {"date", "link"} <= columns.keys() else None


def _by_column(cells: list[str], columns: dict[str, int]) -> dict[str, str]:
    named = dict.fromkeys(_COLUMNS, "")
    named |= {name: cells[position] for name, position in columns.items() if position < len(cells)}
    # A row with a cell too many or too few has its link in another column.
    if not links.find_link(named["link"]):
        named["link"] = next(filter(links.find_problem, cells), named["link"])
    return named


def _entries(text: str) -> Iterator[_Entry]:
    """Line by line, so that rows out of a diff, with no head above them, are read too."""
    columns, round_heading = _DEFAULT_COLUMNS, ""
    for number, line in enumerate(nfc(text).split("\n"), 1):
        cells = line[:_LONGEST_LINE].strip().strip("|").split("|")
        if len(cells) < _FEWEST_CELLS:
            continue
        if header := _header(cells):
            columns = header
            round_heading = cells[header["round"]] if "round" in header else ""
        else:
            yield _Entry(number, _by_column(cells, columns), round_heading)


def read_ledger(text: str) -> list[Row]:
    entries = list(_entries(text))
    dates = DateStyle(entry.cells["date"] for entry in entries)
    return [row for entry in entries for row in _rows(entry, dates)]
