import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from study.calling import notation
from study.catalog.authoring import SAMPLE, Added, NewProblem, add_problem
from study.catalog.problem import Problem, Test
from study.cli import console, options
from study.cli.app import command, group
from study.cli.pasting import Pastes
from study.commands.problem import Adding, Options, samples_in_files
from study.errors import StudyError
from study.messages import Message, joined, msg, translatable
from study.reporting.escaping import one_line

if TYPE_CHECKING:
    from study.commands.show import ShownTest

_COMPANION_PORT = 10043
_SOLVERS_WIDTH = _INPUT_WIDTH = 60
_ANSWER_WIDTH = 20
# On Windows an endless wait would not see Ctrl-C.
_LISTENING_PAUSE_S = 0.5

Inputs = Annotated[
    list[Path] | None,
    typer.Option("--input", "-i", metavar="FILE", help=translatable("A sample's input. May be repeated.")),
]
Outputs = Annotated[
    list[Path] | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help=translatable("Its answer. Default: the .out file beside it.")
    ),
]
Function = Annotated[
    str | None,
    typer.Option(
        metavar="SIGNATURE",
        help=translatable(
            "A function or a class as the site shows it, in any language, or a solution's file."
        ),
    ),
]
Changes = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=translatable("An argument that is changed in place, and judged too.")),
]
AnyOrder = Annotated[
    str | None,
    typer.Option(
        metavar="DEPTHS", help=translatable("Where any order is right: 1 for the outer list, 1,2 or all.")
    ),
]
Tolerance = Annotated[
    float | None,
    typer.Option(
        metavar="ERROR", help=translatable("The error allowed. Default: 1e-5 for a function's real result.")
    ),
]
ExactIntegers = Annotated[
    bool, typer.Option("--exact-integers", help=translatable("Allow no error in whole numbers."))
]
Reference = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help=translatable("A trusted solution, to be copied as the problem's reference.")
    ),
]
TestName = Annotated[
    str | None,
    typer.Option("--test", metavar="NAME", help=translatable("Print only this test's input, whole.")),
]
Package = Annotated[
    Path,
    typer.Argument(
        metavar="PATH", help=translatable("An online-judge-tools test folder, or a Kattis/ICPC package.")
    ),
]
Id = Annotated[
    str | None,
    typer.Option("--id", metavar="ID", help=translatable("The problem's id. Default: the folder's name.")),
]
Port = Annotated[
    int, typer.Option(min=0, max=65535, metavar="N", help=translatable("A port that the extension sends to."))
]
Words = Annotated[
    list[str] | None,
    typer.Argument(metavar="[WORD]...", help=translatable("Parts of an id, a title or an approach.")),
]
Once = Annotated[bool, typer.Option("--once", help=translatable("Stop after the first problem."))]

problem_commands = group("problem", translatable("Make and list shared tests."), "study problem add boj-1000")


def _add(new: NewProblem) -> Added:
    workspace = options.open_workspace()
    added = add_problem(workspace.problems, new)
    folder = workspace.relative(added.folder)
    if added.tests or not added.scripts:
        console.say(msg("Added {count} test(s) to {folder}", count=len(added.tests), folder=folder))
    console.say_written({workspace.relative(path): True for path in added.scripts})
    console.warn(*added.warnings)
    if added.kept_keys:
        kept = msg(
            "the problem keeps its own {keys}; edit its problem.toml to change that",
            keys=joined(added.kept_keys),
        )
        console.warn(StudyError(kept))
    return added


def _pasted_samples(adding: Adding) -> Iterator[Test]:
    ask_input = msg("Paste sample input {number} (or nothing, to finish), then a line with only {end!r}:")
    ask_output = msg("Paste sample output {number}, then a line with only {end!r}:")
    if adding.is_function:
        ask_input = msg(
            "Paste the site's examples, or sample input {number} (or nothing, to finish), "
            "then a line with only {end!r}:"
        )
    pastes = Pastes()
    for number in itertools.count(1):
        given = pastes.next(ask_input.filled(number=number))
        # A problem that takes no input has one sample.
        if not given.strip() and (number > 1 or adding.is_function):
            return
        expected = b"" if adding.holds_examples(given) else pastes.next(ask_output.filled(number=number))
        if not given.strip() and not expected.strip():
            return
        yield Test(SAMPLE, given, expected if expected.strip() else None)


@command(
    "add",
    translatable("Create a problem, or add tests to one. Without files it asks you to paste samples."),
    "study problem add boj-1000",
    "study problem add boj-1000 --input 1.in --output 1.out",
    'study problem add leetcode-two-sum --function "int[] twoSum(int[] nums, int target)" --any-order 1',
    parent=problem_commands,
)
def add(
    problem: options.ProblemName,
    inputs: Inputs = None,
    outputs: Outputs = None,
    function: Function = None,
    title: options.Title = None,
    changes: Changes = None,
    any_order: AnyOrder = None,
    tolerance: Tolerance = None,
    exact_integers: ExactIntegers = False,
    reference: Reference = None,
) -> None:
    chosen = Options(title, function, changes, any_order, tolerance, exact_integers, reference)
    adding = Adding(options.open_workspace(), problem, chosen)
    samples = samples_in_files(inputs or [], outputs or []) if inputs or outputs else _pasted_samples(adding)
    added = _add(adding.with_samples(samples))
    if added.calling:
        console.say(msg("It is called as: {signature}", signature=notation.described(added.calling)))
    if reference and not added.has_generator:
        path = options.open_workspace().relative(added.folder / "problem.toml")
        console.say(msg("Next: describe the input under [input] in {path}.", path=path))


@command(
    "import",
    translatable("Take tests from another tool's folder."),
    "study problem import ./test --id boj-1000",
    parent=problem_commands,
)
def import_(path: Package, name: Id = None) -> None:
    from study.catalog.importing import read_package

    _add(read_package(path, name))


@command(
    "listen",
    translatable("Receive problems from the Competitive Companion browser extension."),
    "study problem listen --once",
    parent=problem_commands,
)
def listen(port: Port = _COMPANION_PORT, once: Once = False) -> None:
    from study.catalog.companion import make_server

    received: list[NewProblem] = []

    def accept(new: NewProblem) -> None:
        _add(new)
        received.append(new)

    with make_server(port, accept, console.warn) as server:
        address = f"127.0.0.1:{server.server_port}"
        console.say_aside(
            msg(
                "Listening on {address}. Click the extension on a problem's page; Ctrl-C stops.",
                address=address,
            )
        )
        server.timeout = _LISTENING_PAUSE_S
        while not (once and received):
            server.handle_request()


def _row_of(test: "ShownTest") -> tuple[str, ...]:
    name = f"{test.name} *" if test.is_beyond_judge else test.name
    return name, f"{test.size:,}", one_line(test.input, _INPUT_WIDTH), one_line(test.answer, _ANSWER_WIDTH)


@command(
    "show",
    translatable("Show a problem's tests, the generated ones too."),
    "study problem show boj-1000",
    "study problem show boj-1000 --test generated/largest",
    parent=problem_commands,
)
def show(problem: options.ProblemName, test: TestName = None) -> None:
    from study.commands.show import input_of, show_tests

    workspace = options.open_workspace()
    if test:
        console.emit(input_of(workspace, problem, test).removesuffix("\n"))
        return
    shown = show_tests(workspace, problem)
    console.warn(*shown.warnings)
    console.say_table(
        [msg("TEST"), msg("BYTES"), msg("INPUT"), msg("ANSWER")], list(map(_row_of, shown.tests))
    )
    if any(one.is_beyond_judge for one in shown.tests):
        console.say(msg("* Beyond the judge: failing only such tests is a hidden bug."))


def _tests_of(problem: Problem) -> Message | str:
    if problem.is_from_library:
        own = len(problem.own_tests)
        return msg("{count} + library", count=own) if own else msg("library")
    if problem.has_generator:
        return msg("{count} + generated", count=len(problem.tests))
    return str(len(problem.tests))


@command(
    "list",
    translatable("Show or search the problems, the library's too, with their tests and solvers."),
    "study problem list",
    "study problem list programmers bfs",
    parent=problem_commands,
)
def list_(words: Words = None) -> None:
    from study.commands.problem_list import list_problems

    workspace = options.open_workspace()
    found = list_problems(workspace, words or ())
    rows = [
        (
            one.problem.id,
            _tests_of(one.problem),
            one.problem.title,
            one_line(", ".join(one.solvers), _SOLVERS_WIDTH),
        )
        for one in found
    ]
    if rows:
        console.say_table([msg("PROBLEM"), msg("TESTS"), msg("TITLE"), msg("SOLVERS")], rows)
    else:
        console.say(msg("No problem was found. `study problem add` makes one."))
    if faults := workspace.problems.faults():
        raise faults[0]
