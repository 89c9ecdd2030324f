from typing import Annotated

import typer

from study.cli import console, options
from study.cli.app import command
from study.commands.new import Request, scaffold
from study.messages import joined, msg, translatable
from study.model import ProblemMatch
from study.reporting.escaping import one_line
from study.reporting.phrases import PHRASES

_STATEMENT_LINES = 40

Words = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[PROBLEM]",
        help=translatable(
            "An id, a link, a judge and a number, or a title. Without one, study offers what you still owe."
        ),
    ),
]
Member = Annotated[
    str | None,
    typer.Option(
        "--member", "-m", metavar="NAME", help=translatable("Whose it is. Default: who git says you are.")
    ),
]
Language = Annotated[
    str | None,
    typer.Option(
        "--language", "-l", metavar="ID", help=translatable("Default: the one that you use most, or Python.")
    ),
]
Topic = Annotated[
    str,
    typer.Option(metavar="NAME", help=translatable("The folder, in a layout that has one for each topic.")),
]


def _offer(member: str | None) -> ProblemMatch | None:
    """On a terminal it asks, and elsewhere it only lists."""
    from study.commands.owed import still_owed

    owed = still_owed(options.open_workspace(), member)
    console.warn(*owed.warnings)
    tally = owed.tally
    console.say(
        msg(
            "{member} has solved {solved} of the {required} asked for by {date}.",
            member=tally.name,
            solved=tally.solved,
            required=tally.required,
            date=tally.period.last,
        )
    )
    for number, match in enumerate(owed.problems, 1):
        line = joined(
            filter(None, [f"{number}.", f"study new {match.problem}", match.title and f"# {match.title}"]),
            " ",
        )
        is_optional = match in tally.assignment.optional
        console.say(PHRASES["report.optional_problem"].filled(problem=line) if is_optional else line)
    if not owed.problems or not console.can_ask():
        return None
    return owed.problems[console.ask_number(msg("Which one now? Enter takes 1:"), len(owed.problems)) - 1]


@command(
    "new",
    translatable("Create a write-up and a starter file."),
    "study new stone-game --language cpp",
    "study new boj 10869 --title Arithmetic",
    "study new https://leetcode.com/problems/two-sum/",
)
def run(
    words: Words = None,
    title: options.Title = None,
    member: Member = None,
    language: Language = None,
    topic: Topic = "etc",
) -> None:
    problem = " ".join(words or ())
    if not words:
        chosen = _offer(member)
        if not chosen:
            return
        problem, title = chosen.problem, title or chosen.title or None
    made = scaffold(options.open_workspace(problem=problem), Request(problem, title, member, language, topic))
    console.say_written(made.written)
    if made.statement:
        console.say()
        for line in made.statement.splitlines()[:_STATEMENT_LINES]:
            console.say(f"  | {one_line(line)}")
        console.say()
    if made.suggestion:
        console.say(msg("This is a new problem. {suggestion}", suggestion=made.suggestion))
    if not made.problem.has_tests:
        console.say(PHRASES["next.no_tests"].filled(problem=made.problem.id))
    console.say(PHRASES["next.new"])
