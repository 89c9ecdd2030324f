import sys
from pathlib import Path
from typing import Annotated

import typer

from study.cli import console, options
from study.cli.app import command
from study.commands.compare import compare, comparison_page, save_json, save_page
from study.group.comparison import Comparison
from study.messages import msg, translatable
from study.reporting import envelope
from study.workspace.root import Workspace

Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help=translatable("Save it there, with its pictures beside it.")
    ),
]


def _deliver_page(workspace: Workspace, comparison: Comparison, output: Path | None) -> None:
    if output:
        console.warn(*save_page(workspace, comparison, output))
        console.say(msg("Wrote {path}", path=output))
    elif sys.stdout.isatty():
        from study.cli.screen import show

        show(comparison_page(workspace, comparison, html=False).text)
    else:
        console.emit(comparison_page(workspace, comparison).text)


@command(
    "compare",
    translatable("Compare the solutions of one problem."),
    "study compare stone-game --output stone-game.md",
)
def run(
    problem: options.ProblemName,
    paths: options.Paths = None,
    output: Output = None,
    output_format: options.FormatOption = options.Format.TEXT,
    jobs: options.Jobs = None,
    no_sanitize: options.NoSanitize = False,
    no_cache: options.NoCache = False,
) -> None:
    workspace = options.open_workspace(paths or (), problem)
    as_json = output_format is options.Format.JSON
    with options.running(jobs, no_sanitize, no_cache) as running:
        compared = compare(workspace, problem, paths or (), running, dates=as_json)
    console.warn(*compared.checked.asides, *compared.checked.faults)
    if not as_json:
        _deliver_page(workspace, compared.comparison, output)
    elif output:
        save_json(compared.checked, output)
    else:
        console.emit(envelope.to_json(compared.checked))
