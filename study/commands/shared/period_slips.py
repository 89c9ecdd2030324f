"""Slips in study.toml that would make a period's standings wrong."""

from collections.abc import Iterator

from study.discovery.index import Index
from study.discovery.schedule import proposed_rounds
from study.errors import StudyError
from study.group.register import Register
from study.messages import msg
from study.reporting.omissions import some_of
from study.workspace.marks import SETTINGS_FILE
from study.workspace.rounds import Period


def _of_rounds(index: Index, period: Period) -> Iterator[StudyError]:
    settings = index.workspace.settings
    if period.first > settings.today():
        yield StudyError(msg("this period only begins on {date}", date=period.first))
    if not settings.rounds and (schedule := proposed_rounds(index)):
        rounds = schedule.rounds
        yield StudyError(
            msg("there is no [rounds], so work goes by its date and not by its week's folder"),
            path=SETTINGS_FILE,
            hint=msg(
                "The history suggests start = {start} and days = {days}.",
                start=rounds.start,
                days=rounds.days,
            ),
        )


def _of_members(register: Register, period: Period) -> Iterator[StudyError]:
    settings = register.settings
    active = sorted({work.member for work in register.works if work.is_of(period)})
    unlisted = [name for name in active if name not in settings.members]
    if settings.rules and (unlisted or not settings.members):
        said = msg("with [rules], only those under [members] get a standing")
        hint = msg("Not there: {names}.", names=some_of(unlisted)) if unlisted else None
        yield StudyError(said, path=SETTINGS_FILE, hint=hint)
    listed = (settings.members[name] for name in active if name in settings.members)
    if back := [member.name for member in listed if member.left and member.left < period.first]:
        said = msg("there is work from after `left`, by {names}", names=some_of(back))
        yield StudyError(said, path=SETTINGS_FILE, hint=msg("Remove `left` from a member who is back."))


def slips_in(index: Index, register: Register, period: Period) -> Iterator[StudyError]:
    yield from _of_rounds(index, period)
    yield from _of_members(register, period)
