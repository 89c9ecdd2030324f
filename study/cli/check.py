import os
import threading
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from study.cli import console, options
from study.cli.app import command
from study.commands.check import Scope, check, summary_page
from study.commands.shared.outcome import Outcome, outcome_of
from study.errors import StudyError
from study.judge.session import OnFailure, unheard
from study.messages import msg, translatable
from study.model import Checked, Failure, Role, Solution
from study.reporting import envelope, github, terminal
from study.reporting.omissions import left_out
from study.workspace.root import Workspace


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    GITHUB = "github"


Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[PATH]...",
        help=translatable(
            "Folders, source files, markdown, or a problem's name. Default: the whole workspace."
        ),
    ),
]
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
CodeOnly = Annotated[bool, typer.Option("--code-only", help=translatable("Leave write-ups out."))]
Watch = Annotated[bool, typer.Option("--watch", help=translatable("Check again on each save, until Ctrl-C."))]
NoWarmStart = Annotated[
    bool, typer.Option("--no-warm-start", help=translatable("Start a new JVM or Python for every test."))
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


def _teller_of_first_failure() -> OnFailure:
    """Only of a solution that is sure to be held to these tests."""
    first = threading.Lock()

    def tell(solution: Solution, failure: Failure) -> None:
        counts = solution.role is Role.SOLUTION and not solution.is_superseded
        if counts and solution.match and not solution.match.guessed and first.acquire(blocking=False):
            console.say_aside(terminal.first_failure(solution, failure))

    return tell


def _watch(scope: Scope, check_once: Callable[[], Outcome]) -> None:
    from study.commands.watching import saves

    for _ in saves(options.open_workspace(scope.paths, scope.problem), scope.paths):
        console.clear()
        try:
            check_once()
        except StudyError as error:
            # A file may be half written, and the next save may mend it.
            console.complain(error)
        console.say_aside(msg("Waiting for a save. Ctrl-C stops."))


@command(
    "check",
    translatable("Judge solutions and check write-ups."),
    "study check --changed",
    "study check stone-game --watch --code-only",
    "study check my-answer.cpp --problem stone-game",
)
def run(
    paths: Paths = None,
    problem: options.ProblemOption = None,
    changed: Changed = False,
    base: Base = None,
    code_only: CodeOnly = False,
    watch: Watch = False,
    strict: Strict = False,
    allow_skipped: AllowSkipped = False,
    output_format: Annotated[Format, typer.Option("--format", help=options.FORMAT_HELP)] = Format.TEXT,
    jobs: options.Jobs = None,
    no_sanitize: options.NoSanitize = False,
    no_cache: options.NoCache = False,
    no_warm_start: NoWarmStart = False,
) -> None:
    scope = Scope(paths or (), problem, changed, base, code_only)
    is_page = output_format in (Format.MARKDOWN, Format.GITHUB)

    def check_once() -> Outcome:
        workspace = options.open_workspace(scope.paths, problem)
        on_failure = _teller_of_first_failure() if output_format is Format.TEXT else unheard
        with options.running(jobs, no_sanitize, no_cache) as running:
            running = replace(running, warm=not no_warm_start, on_failure=on_failure)
            checked = check(
                workspace, scope, running, dates=output_format is Format.JSON, other_solvers=is_page
            )
        _show(workspace, checked, output_format)
        return outcome_of(checked, strict=strict, allow_skipped=allow_skipped)

    if watch:
        _watch(scope, check_once)
    else:
        raise typer.Exit(check_once().value)
