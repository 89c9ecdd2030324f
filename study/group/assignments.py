"""What each period asks for: by study.toml, or else by the group's own list."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from study.discovery.index import Index
from study.discovery.lists.finding import listed_in
from study.discovery.lists.listing import Listed
from study.discovery.selecting import named_problem, on_usual_site
from study.errors import StudyError
from study.messages import joined, msg
from study.model import ProblemMatch, ProblemSource
from study.workspace.marks import SETTINGS_FILE
from study.workspace.rounds import Period

_MOST_NAMED_ROWS = 5


@dataclass(frozen=True)
class Assignment:
    required: tuple[ProblemMatch, ...] = ()
    optional: tuple[ProblemMatch, ...] = ()
    # Where the list for this period begins.
    path: str = ""
    line: int | None = None

    @property
    def problems(self) -> tuple[ProblemMatch, ...]:
        return (*self.required, *self.optional)


def _once(matches: Iterable[ProblemMatch], without: Iterable[ProblemMatch] = ()) -> tuple[ProblemMatch, ...]:
    """A problem may be linked by its number and again by its title."""
    by_problem: dict[str, ProblemMatch] = {}
    for match in matches:
        if not by_problem.setdefault(match.problem, match).title:
            by_problem[match.problem] = match
    for match in without:
        by_problem.pop(match.problem, None)
    return tuple(by_problem.values())


def _is_for(listed: Listed, period: Period) -> bool:
    if listed.round and period.number:
        return listed.round == period.number
    return listed.date in period


class Assignments:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._settings = index.workspace.settings
        self._listed, self._unopened = listed_in(index)

    def of(self, period: Period) -> Assignment:
        optional = self._named(self._settings.optional.get(period.key, ()))
        if period.key in self._settings.assigned:
            required = self._named(self._settings.assigned[period.key])
            return Assignment(_once(required, without=optional), _once(optional), SETTINGS_FILE)
        rows = [row for row in self._listed if _is_for(row, period)]
        if not rows:
            return Assignment((), _once(optional), SETTINGS_FILE)
        required = [row.match for row in rows if row.match and not row.is_optional]
        optional += [row.match for row in rows if row.match and row.is_optional]
        return Assignment(_once(required, without=optional), _once(optional), rows[0].path, rows[0].line)

    def _named(self, names: Iterable[str]) -> list[ProblemMatch]:
        index = self._index
        return [index.match(on_usual_site(index, name) or name, ProblemSource.SETTINGS) for name in names]

    def slips(self, period: Period) -> Iterator[StudyError]:
        """What may make this period's list wrong."""
        yield from self._unknown_names(period)
        if period.key not in self._settings.assigned:
            yield from self._unopened
            yield from _unread(
                row for row in self._listed if _is_for(row, period) or not (row.round or row.date)
            )
            yield from self._rounds_without_days()

    def slips_elsewhere(self, period: Period) -> Iterator[StudyError]:
        others = (row for row in self._listed if (row.round or row.date) and not _is_for(row, period))
        return _unread(row for row in others if str(row.round) not in self._settings.assigned)

    def _unknown_names(self, period: Period) -> Iterator[StudyError]:
        for table, names in (
            ("[assigned]", self._settings.assigned),
            ("[optional]", self._settings.optional),
        ):
            for name in names.get(period.key, ()):
                try:
                    named_problem(self._index, on_usual_site(self._index, name) or name)
                except StudyError as error:
                    yield StudyError(
                        joined([table, error.placed_message], ": "), path=SETTINGS_FILE, hint=error.hint
                    )

    def _rounds_without_days(self) -> Iterator[StudyError]:
        undated = next((row for row in self._listed if row.round and not row.date), None)
        if undated and not self._settings.rounds:
            yield StudyError(
                msg("this list goes by rounds, and study.toml has none"),
                path=undated.path,
                line=undated.line,
                hint=msg("Give [rounds] a `start` and `days` in study.toml."),
            )


def _unread(rows: Iterable[Listed]) -> Iterator[StudyError]:
    places = list(dict.fromkeys((row.path, row.line) for row in rows if not row.match))
    hint = msg("Write a link or an id such as BOJ_1234, with its round or its date; or use [assigned].")
    for path, line in places[:_MOST_NAMED_ROWS]:
        unread = msg("a problem, or its round, cannot be read here, so nobody is asked for it")
        yield StudyError(unread, path=path, line=line, hint=hint)
    if others := [f"{path}:{line}" for path, line in places[_MOST_NAMED_ROWS:]]:
        yield StudyError(msg("the same holds for {places}", places=joined(others)))
