"""study.toml. Every key is optional."""

import datetime
import itertools
import zoneinfo
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from study.catalog.sites import SITES
from study.errors import StudyError, did_you_mean
from study.files import nfc
from study.languages.table import Languages
from study.messages import ENGLISH, LOCALES, msg
from study.tables import Table
from study.workspace.layout import DEFAULT, Layout, validate
from study.workspace.marks import SETTINGS_FILE
from study.workspace.rounds import DAY, Period, Rounds, period_key, read_rounds
from study.workspace.rules import Rules, read_fines, read_rules
from study.workspace.ties import Ties

_KEYS = (
    "format", "locale", "timezone", "layout", "site", "ignore", "members", "rounds", "assigned",
    "ties", "languages", "library", "not_members", "optional", "assigned_in", "rules", "writeup",
)  # fmt: skip
USUAL_SECTIONS = ("link", "time", "reasoning", "lessons")


@dataclass(frozen=True)
class Member:
    name: str
    aliases: tuple[str, ...] = ()
    language: str | None = None
    joined: datetime.date | None = None
    left: datetime.date | None = None
    excused: tuple[str, ...] = ()
    # From a period's key, to the fine that the organiser has set in place of the rules'.
    fines: dict[str, int] = field(default_factory=dict, hash=False)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *map(nfc, self.aliases))

    def belongs_in(self, period: Period) -> bool:
        """Whether they are in the group on the period's last day."""
        has_joined = self.joined is None or self.joined <= period.last
        has_left = self.left is not None and self.left < period.last
        return has_joined and not has_left

    def belongs_throughout(self, period: Period) -> bool:
        return self.belongs_in(period) and (self.joined is None or self.joined <= period.first)


@dataclass(frozen=True)
class Settings:
    locale: str = ENGLISH
    # None is this machine's timezone.
    timezone: datetime.tzinfo | None = None
    layout: Layout = field(default_factory=Layout)
    site: str | None = None
    ignore: tuple[str, ...] = ()
    members: dict[str, Member] = field(default_factory=dict)
    rounds: Rounds | None = None
    assigned: dict[str, tuple[str, ...]] = field(default_factory=dict)
    optional: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # The files that list assigned problems. None leaves study to find them.
    assigned_in: tuple[str, ...] | None = None
    rules: Rules | None = None
    # A write-up's sections. None leaves them to the group's template.
    required_sections: tuple[str, ...] | None = None
    ties: Ties = field(default_factory=Ties)
    languages: Languages = field(default_factory=Languages)
    # Whether the built-in problems judge anything.
    library: bool = True

    def date_of(self, moment: datetime.datetime) -> datetime.date:
        return moment.astimezone(self.timezone).date()

    def today(self) -> datetime.date:
        return self.date_of(datetime.datetime.now(datetime.UTC))

    def period_of(self, date: datetime.date) -> Period:
        return self.rounds.containing(date) if self.rounds else Period.week_of(date)

    def periods_until(self, last: Period) -> Iterator[Period]:
        """This period and then each earlier one of its kind. Only rounds come to an end."""
        if self.rounds and last.number:
            yield from map(self.rounds.number, range(last.number, 0, -1))
            return
        while True:
            yield last
            last = Period.week_of(last.first - DAY)

    def latest_periods(self, last: Period, count: int) -> list[Period]:
        """Oldest first."""
        return list(itertools.islice(self.periods_until(last), count))[::-1]


def _member(name: str, table: Table, languages: Languages) -> Member:
    table.allow("aliases", "language", "joined", "left", "excused", "fines")
    return Member(
        name=name,
        aliases=table.items("aliases", str),
        language=table.choice("language", languages, None),
        joined=table.get("joined", datetime.date, None),
        left=table.get("left", datetime.date, None),
        excused=tuple(period_key(table, "excused", value) for value in table.get("excused", list, [])),
        fines=read_fines(table.table("fines")),
    )


def _members(table: Table, languages: Languages) -> dict[str, Member]:
    return {nfc(name): _member(nfc(name), entry, languages) for name, entry in table.tables()}


def _timezone(table: Table) -> datetime.tzinfo | None:
    name = table.get("timezone", str, None)
    if name is None:
        return None
    try:
        return zoneinfo.ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        hint = did_you_mean(name, zoneinfo.available_timezones(), msg('Write it like "Asia/Seoul".'))
        raise table.error("timezone", msg("is not a known timezone"), hint) from None


def _layout(table: Table, members: dict[str, Member]) -> Layout:
    single = table.values.get("layout")
    patterns = (single,) if isinstance(single, str) else table.items("layout", str)
    try:
        for pattern in patterns:
            validate(pattern)
    except StudyError as error:
        raise table.error("layout", error.message, error.hint) from None
    names = [name for member in members.values() for name in member.names]
    return Layout(map(nfc, patterns or [DEFAULT]), names, map(nfc, table.items("not_members", str)))


def _problems_by_period(table: Table) -> dict[str, tuple[str, ...]]:
    return {period_key(table, key, key): table.items(key, str) for key in table.values}


def _required_sections(table: Table) -> tuple[str, ...] | None:
    """Any heading may be named, so only a near miss of a usual section is taken for a slip."""
    table.allow("required")
    names = table.items("required", str)
    for name in names:
        is_heading = not name.islower() or " " in name or name in USUAL_SECTIONS
        if not is_heading and (hint := did_you_mean(name, USUAL_SECTIONS)):
            raise table.error("required", msg("has {name!r}, which is no section", name=name), hint)
    return names if "required" in table.values else None


def _ties(table: Table) -> Ties:
    return Ties({path: table.need(path, str) for path in table.values})


def read_settings(root: Path) -> Settings:
    if not (root / SETTINGS_FILE).exists():
        return Settings()
    table = Table.load(root / SETTINGS_FILE, root)
    table.allow(*_KEYS)
    languages = Languages(table.table("languages"))
    members = _members(table.table("members"), languages)
    return Settings(
        locale=table.choice("locale", LOCALES, ENGLISH),
        timezone=_timezone(table),
        layout=_layout(table, members),
        site=table.choice("site", SITES, None),
        ignore=table.items("ignore", str),
        members=members,
        rounds=read_rounds(table.table("rounds")),
        assigned=_problems_by_period(table.table("assigned")),
        optional=_problems_by_period(table.table("optional")),
        assigned_in=table.items("assigned_in", str) if "assigned_in" in table.values else None,
        rules=read_rules(table.table("rules")) if "rules" in table.values else None,
        required_sections=_required_sections(table.table("writeup")),
        ties=_ties(table.table("ties")),
        languages=languages,
        library=table.get("library", bool, True),
    )
