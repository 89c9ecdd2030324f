from typing import Annotated

import typer

from study.cli import console, options
from study.cli.app import command
from study.commands.shared.outcome import outcome_of
from study.commands.shared.running import Running
from study.commands.stress import Search, stress_solutions
from study.messages import translatable
from study.reporting import envelope, terminal

Seed = Annotated[int, typer.Option(metavar="N", help=translatable("The same seed tries the same inputs."))]
Seconds = Annotated[
    float,
    typer.Option(
        min=0, metavar="S", help=translatable("How long to search; shrinking may take as long again.")
    ),
]
Save = Annotated[
    bool, typer.Option("--save", help=translatable("Add the counter-example to the shared tests."))
]


@command(
    "stress",
    translatable("Look for the smallest input on which a solution fails."),
    "study stress stone-game",
    "study stress submissions/member-a/boj-9655 --save",
)
def run(
    path: options.Target,
    problem: options.ProblemOption = None,
    seed: Seed = 0,
    seconds: Seconds = 10,
    save: Save = False,
    output_format: options.FormatOption = options.Format.TEXT,
    jobs: options.Jobs = None,
    no_sanitize: options.NoSanitize = False,
    no_cache: options.NoCache = False,
) -> None:
    workspace = options.open_workspace([path], problem)
    running = Running(jobs, sanitize=not no_sanitize, cache=not no_cache)
    checked = stress_solutions(
        workspace, path, problem, Search(seed, seconds, save), running, console.say_aside
    )
    if output_format is options.Format.JSON:
        console.emit(envelope.to_json(checked))
    else:
        console.say(terminal.check_text(checked, workspace.settings.locale))
    raise typer.Exit(outcome_of(checked).value)
