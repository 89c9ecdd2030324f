import sys
from pathlib import Path
from typing import Annotated

import typer

from study import files
from study.cli import console, options
from study.cli.app import command
from study.commands.run import Request, run_solution
from study.commands.shared.outcome import outcome_of_run
from study.commands.shared.running import Running
from study.errors import StudyError
from study.messages import msg, translatable
from study.reporting import terminal
from study.reporting.escaping import in_a_log

Input = Annotated[
    Path | None,
    typer.Option(
        "--input", metavar="FILE", help=translatable("Read the input from a file, not from standard input.")
    ),
]
TestName = Annotated[
    str | None,
    typer.Option(
        "--test",
        metavar="NAME",
        help=translatable("Run on one of the problem's tests, and judge the result."),
    ),
]


def _standard_input(is_function: bool) -> bytes:
    if sys.stdin.isatty():
        key = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        for_function = msg("Type the arguments, one a line. End with {key} on a new line.")
        for_program = msg("Type or paste the input. End with {key} on a new line.")
        console.say_aside((for_function if is_function else for_program).filled(key=key))
    return sys.stdin.buffer.read(files.TEST_LIMIT)


@command(
    "run",
    translatable("Run one solution once, and show what it prints."),
    "study run solution.py --input input.txt",
    "study run stone-game --test n-3",
)
def run(
    path: options.Target,
    input_file: Input = None,
    test: TestName = None,
    problem: options.ProblemOption = None,
    no_sanitize: options.NoSanitize = False,
) -> None:
    workspace = options.open_workspace([path], problem)
    if input_file and test:
        raise StudyError(msg("the input has two sources"), hint=msg("Give only one of --input and --test."))

    def read_input(is_function: bool) -> bytes:
        data = files.read_bytes(input_file, files.TEST_LIMIT) if input_file else _standard_input(is_function)
        return files.decode(data, input_file).encode()

    ran = run_solution(workspace, Request(path, problem, test, read_input), Running(sanitize=not no_sanitize))
    console.warn(*ran.asides)
    if ran.prints:
        console.say(in_a_log(ran.prints).removesuffix("\n"))
    if ran.stderr:
        console.say_aside(in_a_log(ran.stderr))
    if ran.returned is not None:
        console.say(in_a_log(console.translate(msg("returns {value}", value=ran.returned))))
    console.say_aside(terminal.run_text(ran.result, workspace.settings.locale))
    raise typer.Exit(outcome_of_run(ran.result).value)
