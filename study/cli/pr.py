from pathlib import Path
from typing import Annotated

import typer

from study.cli import console, options
from study.cli.app import command
from study.commands.pr import describe_pull_request
from study.commands.shared.publishing import publish
from study.messages import msg, translatable
from study.reporting.pages import Page
from study.workspace.gh import create_pull

Submission = Annotated[
    Path | None,
    typer.Argument(
        metavar="[PATH]", help=translatable("A submission. Default: those that this branch changes.")
    ),
]
Base = Annotated[
    str | None, typer.Option(metavar="REF", help=translatable("The base branch. Default: main."))
]
Create = Annotated[bool, typer.Option("--create", help=translatable("Open the pull request through gh."))]
Title = Annotated[
    str | None,
    typer.Option(metavar="TEXT", help=translatable("Its title, with --create. Default: the problems'.")),
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help=translatable("Write the body to this file.")),
]


@command(
    "pr",
    translatable("Make the pull request's body: the write-up, its code and its verdicts."),
    "study pr --create",
    "study pr --output body.md",
)
def run(
    path: Submission = None,
    base: Base = None,
    create: Create = False,
    title: Title = None,
    output: Output = None,
    jobs: options.Jobs = None,
    no_sanitize: options.NoSanitize = False,
    no_cache: options.NoCache = False,
) -> None:
    workspace = options.open_workspace([path] if path else [])
    with options.running(jobs, no_sanitize, no_cache) as running:
        described = describe_pull_request(workspace, path, base, running)
    console.warn(*described.warnings)
    if output:
        console.warn(*publish(output, Page(described.body, {})))
        console.say(msg("Wrote {path}", path=output))
    if create:
        create_pull(workspace.root, title or described.title, described.body, base)
    if not output and not create:
        console.emit(described.body)
