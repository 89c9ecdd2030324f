from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from study.cli import console
from study.cli.app import command
from study.commands.init import initialise, propose
from study.discovery.layouts.readings import Inference
from study.errors import StudyError
from study.messages import ENGLISH, KOREAN, Message, msg, translatable
from study.reporting import adoption
from study.reporting.omissions import left_out


class Locale(StrEnum):
    KO = KOREAN
    EN = ENGLISH


Folder = Annotated[
    Path, typer.Argument(metavar="[DIR]", help=translatable("Where the workspace is, or will be."))
]
LocaleOption = Annotated[
    Locale | None, typer.Option(help=translatable("The language of write-ups, reports and messages."))
]
GitHub = Annotated[
    bool, typer.Option("--github", help=translatable("Add the pull request template and two workflows."))
]
Source = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help=translatable("Where workflows install study from. Default: where this copy came from."),
    ),
]
ReadingOption = Annotated[
    int | None,
    typer.Option(
        min=1, metavar="N", help=translatable("Take this reading of the repository, and do not ask.")
    ),
]


def _unsure(doubt: Message) -> Message:
    return msg("not sure who the members are: {doubt}", doubt=doubt)


def _ask(inference: Inference, doubt: Message) -> int:
    console.warn(StudyError(_unsure(doubt)))
    for number, reading in enumerate(inference.readings, 1):
        console.say_aside(adoption.in_brief(number, reading))
    return console.ask_number(msg("Which is right? Enter takes 1:"), len(inference.readings))


def _admit(inference: Inference, doubt: Message) -> None:
    hint = msg("Check the members above, and correct `layout`, `not_members` or [members] in study.toml.")
    console.warn(StudyError(_unsure(doubt), hint=hint))
    if others := inference.readings[1:]:
        console.say_aside(msg("For another reading, delete study.toml and run `study init --reading N`."))
    for number, reading in enumerate(others, 2):
        console.say_aside(adoption.in_brief(number, reading))


@command(
    "init",
    translatable("Start a workspace, or adopt an existing repository as it is."),
    "study init --locale ko --github",
)
def run(
    folder: Folder = Path(),
    locale: LocaleOption = None,
    github: GitHub = False,
    source: Source = None,
    reading: ReadingOption = None,
) -> None:
    root = folder.resolve()
    if locale:
        console.speak(locale)
    proposal = propose(root, locale)
    console.speak(proposal.locale)
    inference = proposal.inference
    if not reading and inference.doubt and len(inference.readings) > 1 and console.can_ask():
        reading = _ask(inference, inference.doubt)
    chosen = proposal.reading(reading or 1)
    done = initialise(root, proposal.locale, chosen, github=github, source=source)
    console.say_written(done.written)
    grounds = chosen.grounds if chosen else None
    for text in adoption.overview_text(done.overview, grounds, done.schedule, proposal.locale):
        console.say(text)
    if not reading and inference.doubt:
        _admit(inference, inference.doubt)
    console.warn(*left_out(done.overview.unplaced), *done.warnings)
