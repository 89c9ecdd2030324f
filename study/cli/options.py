"""The options that several commands share, and the values that they lead to."""

import contextlib
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from study import files
from study.cli import console
from study.commands.shared.running import Running
from study.errors import StudyError
from study.messages import msg, translatable
from study.workspace.locales import apparent_locale
from study.workspace.root import Workspace, root_around

if TYPE_CHECKING:
    from study.workspace.pulls import Pull

_PULLS_LIMIT = 256 * files.MB
FORMAT_HELP = translatable("How to print the results.")


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[PATH]...",
        help=translatable("Folders, source files or markdown. Default: the whole workspace."),
    ),
]
Target = Annotated[
    Path, typer.Argument(metavar="PATH", help=translatable("A solution, its folder, or a problem's name."))
]
ProblemName = Annotated[
    str,
    typer.Argument(metavar="PROBLEM", help=translatable("An id, an alias, a link or a problem's folder.")),
]
ProblemOption = Annotated[
    str | None,
    typer.Option(
        "--problem",
        metavar="PROBLEM",
        help=translatable("The problem that the paths solve: an id, alias, link or folder."),
    ),
]
Title = Annotated[str | None, typer.Option(metavar="TEXT", help=translatable("The name that reports show."))]
FormatOption = Annotated[Format, typer.Option("--format", help=FORMAT_HELP)]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        "-j",
        min=1,
        max=256,
        metavar="N",
        help=translatable("Programs to run at once. Default: one a core."),
    ),
]
NoSanitize = Annotated[
    bool,
    typer.Option(
        "--no-sanitize", help=translatable("Skip the pass that finds undefined behaviour in C and C++.")
    ),
]
NoCache = Annotated[
    bool, typer.Option("--no-cache", help=translatable("Judge everything afresh, and keep no result."))
]
Pulls = Annotated[
    str | None,
    typer.Option(
        "--prs",
        metavar="FILE",
        help=translatable("A file from `study pulls` or `gh pr list`, or - for standard input."),
    ),
]
FromGh = Annotated[
    bool,
    typer.Option("--gh", help=translatable("Ask gh for the pull requests: their dates, bodies and reviews.")),
]


def open_workspace(paths: Sequence[Path] = (), problem: str | None = None) -> Workspace:
    """From here on study speaks that workspace's language, even to say that its settings are wrong."""
    console.speak(apparent_locale(root_around(paths)))
    workspace = Workspace.around(paths, problem)
    console.speak(workspace.settings.locale)
    return workspace


def pulls_from(workspace: Workspace, name: str | None, *, from_gh: bool) -> list["Pull"]:
    from study.workspace.pulls import read_pulls

    if name and from_gh:
        raise StudyError(
            msg("the pull requests have two sources"), hint=msg("Give only one of --prs and --gh.")
        )
    if from_gh:
        from study.workspace.gh import fetch_pulls

        fetched = fetch_pulls(workspace.root)
        console.warn(*fetched.warnings)
        return read_pulls(fetched.document, "gh")
    if not name:
        return []
    data = sys.stdin.buffer.read(_PULLS_LIMIT) if name == "-" else files.read_bytes(Path(name), _PULLS_LIMIT)
    return read_pulls(data, name)


@contextlib.contextmanager
def running(jobs: int | None, no_sanitize: bool, no_cache: bool) -> Iterator[Running]:
    """With a progress bar, where somebody can see one."""
    chosen = Running(jobs, sanitize=not no_sanitize, cache=not no_cache)
    if sys.stderr.isatty():
        with console.progress_bar() as progress:
            yield replace(chosen, progress=progress)
    else:
        yield chosen
