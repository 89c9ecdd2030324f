"""What `study init` says about the repository that it has read."""

from collections.abc import Iterator

from study.discovery.layouts.readings import Reading
from study.discovery.overview import Overview
from study.discovery.schedule import Schedule
from study.messages import Message, joined, msg
from study.reporting import columns
from study.reporting.omissions import SHOWN_PATHS, some_of
from study.reporting.phrases import PHRASES

_SHOWN_MEMBERS = 15
_SHOWN_ALIASES = 3


def in_brief(number: int, reading: Reading) -> Message:
    return msg(
        "Reading {number}: {pattern}, with the members {names}",
        number=number,
        pattern=reading.layout.patterns[0],
        names=some_of([member.name for member in reading.members]) if reading.members else "-",
    )


def _members(overview: Overview, locale: str) -> Iterator[Message | str]:
    yield msg(
        "Found {solutions} solutions by {members} members.",
        solutions=overview.solutions,
        members=len(overview.members),
    )
    rows = [
        (member.name, count, some_of(member.aliases, _SHOWN_ALIASES) if member.aliases else "", member.left)
        for member, count in overview.members[:_SHOWN_MEMBERS]
    ]
    if rows:
        header = (PHRASES["column.member"], msg("Solutions"), msg("Also known as"), msg("Silent since"))
        yield "\n" + columns.table(header, rows, locale)
    if others := [member.name for member, _ in overview.members[_SHOWN_MEMBERS:]]:
        yield msg("And: {names}", names=some_of(others))


def _examples(overview: Overview, locale: str) -> str:
    rows = [
        (entry.path, entry.member, entry.problem, entry.match and entry.match.title)
        for entry in overview.examples
    ]
    header = (msg("For example"), PHRASES["column.member"], PHRASES["column.problem"], msg("Title"))
    return f"\n{columns.table(header, rows, locale)}\n"


def _whose(overview: Overview) -> Iterator[Message]:
    yield msg("Layout: {patterns}", patterns=joined(overview.patterns))
    if overview.not_members:
        yield msg("Not taken for members: {names}", names=some_of(overview.not_members))
    if 0 < overview.by_author < overview.solutions:
        yield msg(
            "Paths that name nobody, read as their first commit's author's: {count}", count=overview.by_author
        )


def _problems(overview: Overview) -> Iterator[Message]:
    yield msg(
        "Solutions with a known problem: {known} ({guessed} guessed)",
        known=overview.with_id,
        guessed=overview.guessed,
    )
    if overview.by_title_alone:
        yield msg("Known by title alone, with no judge's number: {count}", count=overview.by_title_alone)
    if overview.without_problem:
        paths = some_of(overview.without_problem, SHOWN_PATHS)
        yield msg("No problem found (name one under [ties] in study.toml): {paths}", paths=paths)


def _rounds(schedule: Schedule) -> Iterator[Message]:
    latest = schedule.rounds.number(schedule.latest_round)
    yield msg(
        "Rounds last {days} days, and round {number} is {first} to {last}. Check [rounds] in study.toml.",
        days=schedule.rounds.days,
        number=latest.number,
        first=latest.first,
        last=latest.last,
    )
    if schedule.late_share:
        yield msg("Files committed after their round, by those dates: {share:.0%}", share=schedule.late_share)


def overview_text(
    overview: Overview, grounds: Message | None, schedule: Schedule | None, locale: str
) -> Iterator[Message | str]:
    if overview.solutions:
        yield from _members(overview, locale)
        yield _examples(overview, locale)
        yield from _whose(overview)
        if grounds:
            yield grounds
        yield from _problems(overview)
    if schedule:
        yield from _rounds(schedule)
    yield PHRASES["next.adopted" if overview.solutions else "next.init"]
