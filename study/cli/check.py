import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from study.cli import console, options
from study.cli.app import command
from study.commands.check import Scope, check, summary_page
from study.commands.shared.outcome import outcome_of
from study.messages import translatable
from study.model import Checked
from study.reporting import envelope, github, terminal
from study.reporting.omissions import left_out
from study.workspace.root import Workspace


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    GITHUB = "github"


Changed = Annotated[
    bool,
    typer.Option("--changed", help=translatable("Only what differs from the base branch, committed or not.")),
]
Base = Annotated[
    str | None,
    typer.Option(metavar="REF", help=translatable("The base branch for --changed. Default: main.")),
]
Strict = Annotated[
    bool,
    typer.Option(
        "--strict",
        help=translatable(
            "Also fail on anything untested or left out, a hidden bug, or what an online judge would reject."
        ),
    ),
]
AllowSkipped = Annotated[
    bool,
    typer.Option("--allow-skipped", help=translatable("Only warn about a language that cannot run here.")),
]


def _folder_in_repository(root: Path) -> str:
    repository = Path(os.environ.get("GITHUB_WORKSPACE", root)).resolve()
    return "/".join(root.relative_to(repository).parts) if root.is_relative_to(repository) else ""


def _tell_github(workspace: Workspace, checked: Checked) -> None:
    locale = workspace.settings.locale
    console.say(terminal.check_text(checked, locale))
    for annotation in github.annotations(checked, locale, _folder_in_repository(workspace.root)):
        console.say(annotation)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(summary, "ab") as file:
            file.write(summary_page(workspace, checked, github.SUMMARY_LIMIT - file.tell()).encode())


def _show(workspace: Workspace, checked: Checked, output_format: Format) -> None:
    console.warn(*checked.asides, *checked.warnings, *left_out(checked.unplaced))
    match output_format:
        case Format.TEXT:
            console.say(terminal.check_text(checked, workspace.settings.locale))
        case Format.JSON:
            console.emit(envelope.to_json(checked))
        case Format.MARKDOWN:
            console.emit(summary_page(workspace, checked, github.BODY_LIMIT))
        case Format.GITHUB:
            _tell_github(workspace, checked)
    for fault in checked.faults:
        console.complain(fault)


@command(
    "check",
    translatable("Judge solutions and check write-ups."),
    "study check --changed",
    "study check my-answer.cpp --problem stone-game",
)
def run(
    paths: options.Paths = None,
    problem: options.ProblemOption = None,
    changed: Changed = False,
    base: Base = None,
    strict: Strict = False,
    allow_skipped: AllowSkipped = False,
    output_format: Annotated[Format, typer.Option("--format", help=options.FORMAT_HELP)] = Format.TEXT,
    jobs: options.Jobs = None,
    no_sanitize: options.NoSanitize = False,
    no_cache: options.NoCache = False,
) -> None:
    scope = Scope(paths or (), problem, changed, base)
    workspace = options.open_workspace(scope.paths, problem)
    is_page = output_format in (Format.MARKDOWN, Format.GITHUB)
    with options.running(jobs, no_sanitize, no_cache) as running:
        checked = check(workspace, scope, running, dates=output_format is Format.JSON, other_solvers=is_page)
    _show(workspace, checked, output_format)
    raise typer.Exit(outcome_of(checked, strict=strict, allow_skipped=allow_skipped).value)
