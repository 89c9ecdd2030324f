from enum import StrEnum
from typing import Annotated

import typer

from study.cli import console, options
from study.cli.app import command
from study.commands.report import chosen_period, review_period
from study.commands.report_pages import publish_report
from study.messages import msg, translatable
from study.reporting import envelope
from study.reporting.chat import chat_text
from study.workspace.rounds import LAST_ROUND


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    CHAT = "chat"


FormatOption = Annotated[
    Format,
    typer.Option(
        "--format",
        help=translatable("What to print: a summary, the standings as JSON, or a few lines for a chat."),
    ),
]
Week = Annotated[
    str | None,
    typer.Option(metavar="2026-W52", help=translatable("An ISO week. Default: the current period.")),
]
Round = Annotated[
    int | None,
    typer.Option(
        "--round", min=1, max=LAST_ROUND, metavar="N", help=translatable("One of the group's own rounds.")
    ),
]
Previous = Annotated[
    bool, typer.Option("--previous", help=translatable("The period before the current one."))
]


@command(
    "report",
    translatable("Write a period's report under reports/."),
    "study report --week 2026-W52",
    "study report --previous --format chat",
)
def run(
    week: Week = None,
    round_number: Round = None,
    previous: Previous = False,
    prs: options.Pulls = None,
    gh: options.FromGh = False,
    output_format: FormatOption = Format.TEXT,
    jobs: options.Jobs = None,
    no_sanitize: options.NoSanitize = False,
    no_cache: options.NoCache = False,
) -> None:
    workspace = options.open_workspace()
    workspace.require_existing()
    period = chosen_period(workspace.settings, week, round_number, previous=previous)
    pulls = options.pulls_from(workspace, prs, from_gh=gh)
    with options.running(jobs, no_sanitize, no_cache) as running:
        reviewed = review_period(workspace, period, pulls, running)
    console.warn(*reviewed.checked.warnings)
    published = publish_report(workspace, reviewed)
    console.warn(*published.warnings)
    page, done = workspace.relative(published.page), reviewed.week
    if output_format is Format.JSON:
        console.emit(envelope.to_json(reviewed.checked, envelope.standings(period, done.tallies)))
    elif output_format is Format.CHAT:
        console.say(chat_text(done, page, workspace.settings.locale))
    else:
        wrote = msg("Wrote {path} (submissions: {works}, comparisons: {comparisons})")
        console.say(wrote.filled(path=page, works=len(done.works), comparisons=len(done.comparisons)))
