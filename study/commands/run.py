"""`study run`: one solution, once."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from study.calling.examples import Example, values_in
from study.calling.guessing import Seen, Sketch, calling_of
from study.catalog.function_tests import in_stored_form
from study.catalog.problem import Problem, Test
from study.commands.shared.named_tests import named_test, tests_of
from study.commands.shared.repeating import kept_input, whole_input
from study.commands.shared.running import Running
from study.commands.shared.samples import Samples
from study.commands.shared.versions import each_version
from study.discovery.index import Index
from study.discovery.selecting import find, paths_meant
from study.discovery.submissions import Found
from study.errors import StudyError, suggest
from study.judge import logs
from study.judge.judging import judge, with_members_name
from study.judge.session import Session
from study.judge.single_run import run_once
from study.judge.suite import Suite
from study.languages.registry import support_for
from study.messages import joined, msg
from study.model import SHRUNK, Ran, Result, Role, Solution
from study.workspace.root import Workspace

_WITH_LINE = re.compile(r"(?P<path>.+):(?P<line>\d+)")
_MOST_SUGGESTED = 5
_STRING_OR_NAME = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|(?P<name>\w+) *=""")
_TYPED = "input"


@dataclass(frozen=True)
class Request:
    # It may end in `:LINE`, for one of several programs in a file.
    path: Path
    problem: str | None
    test: str | None
    # Asked only where there is no `test`. It is told whether the solution is a function.
    read_input: Callable[[bool], bytes]


def _solution(session: Session, index: Index, request: Request) -> Solution:
    placed = None if request.path.exists() else _WITH_LINE.fullmatch(str(request.path))
    paths = paths_meant(index, [Path(placed["path"]) if placed else request.path], prefers_own=True)
    found = each_version(index.workspace, session.cache, find(index, paths, request.problem).solutions)
    # A source file is found together with the programs in its write-up.
    named = {index.workspace.relative(path.resolve()) for path in paths}
    candidates = [one for one in found if one.path in named] or found
    if placed:
        # An edit may have moved it by a few lines.
        candidates = sorted(candidates, key=lambda one: abs(one.first_line - int(placed["line"])))[:1]
    deciding = [one for one in candidates if one.role is Role.SOLUTION and not one.is_superseded]
    match deciding or candidates:
        case [only]:
            return only
        case []:
            raise StudyError(msg("holds no program"), path=request.path, hint=msg("Name a source file."))
        case several:
            hint = suggest(one.place for one in several[:_MOST_SUGGESTED])
            raise StudyError(msg("stands for several programs"), path=request.path, hint=hint)


def _own_input(session: Session, solution: Solution, problem: Problem, name: str) -> bytes | None:
    """One that was found, or made smaller, for this solution."""
    kept = kept_input(session.workspace, session.cache, solution, name)
    if kept is not None or not name.endswith(SHRUNK):
        return kept
    # It was made smaller on another machine, and checking makes it again.
    failure = judge(session, solution, problem).shown_failure
    return whole_input(failure) if failure and failure.test == name else None


def _test_called(session: Session, solution: Solution, problem: Problem, name: str) -> Test:
    if not problem.id:
        raise StudyError(
            msg("its problem is unknown, so it has no tests"),
            path=solution.path,
            hint=msg("Name the problem with --problem."),
        )
    suite = Suite.of(session, problem)
    given = _own_input(session, solution, problem, name)
    if given is not None:
        return suite.held_against_reference(Test(name, given))
    return named_test(tests_of(suite), name.removesuffix(SHRUNK), problem.id)


def _function_in(solution: Solution, problem: Problem) -> Sketch | None:
    """None for a program. A problem's tests decide before the code and the site's custom do."""
    if problem.calling or problem.has_tests:
        return Sketch.of(problem.calling) if problem.calling else None
    support = support_for(solution.language)
    may_be_one = problem.is_on_a_function_site or not support.has_entry_point(solution.code)
    return support.sketch(solution.code) if may_be_one else None


def _in_order(typed: str, sketch: Sketch) -> list[str]:
    """The values, of which none may have a name that no parameter has."""
    values = list(values_in(typed) or ())
    names = [found["name"] for found in _STRING_OR_NAME.finditer(typed) if found["name"]]
    parameters = sketch.function.names
    if not names or not sketch.is_function or not all(parameters):
        return values
    if sorted(names) != sorted(parameters) or len(names) != len(values):
        return []
    return [values[names.index(parameter)] for parameter in parameters]


def _typed_call(problem: Problem, sketch: Sketch, typed: bytes) -> tuple[Problem, Test]:
    """Where the problem has no signature, the code and the arguments give one."""
    values = _in_order(typed.decode(), sketch)
    given = "\n".join(values).encode()
    arguments = Example(tuple(values)).argument_values
    try:
        calling = problem.calling or calling_of(sketch.with_any_result(), [Seen(arguments, ())])
        return replace(problem, calling=calling), in_stored_form(Test(_TYPED, given), calling)
    except StudyError:
        names = sketch.function.names if sketch.is_function else (msg("the calls"), msg("their arguments"))
        hint = msg(
            'It takes {names}. Give one value a line, such as 3, "text" or [1, 2], or name each: n = 3.'
        )
        complaint = msg("the input does not fit the function's parameters")
        raise StudyError(complaint, hint=hint.filled(names=joined(name or "?" for name in names))) from None


def run_solution(workspace: Workspace, request: Request, running: Running) -> Ran:
    index = Index(workspace)
    with running.session(workspace) as session:
        solution = _solution(session, index, request)
        if solution.problem and (fault := workspace.problems.fault_in(solution.problem)):
            raise fault
        problem = Samples(session, index, Found((solution,))).problem_of(solution)
        if request.test:
            test = _test_called(session, solution, problem, request.test)
        elif sketch := _function_in(solution, problem):
            problem, test = _typed_call(problem, sketch, request.read_input(True))
        else:
            test = Test(_TYPED, request.read_input(False))
        # A typed input may be one that the problem does not allow, so no reference is asked about it.
        has_answer = request.test is not None and (test.answer is not None or problem.has_checker)
        single = run_once(session, solution, problem, test, compare=has_answer)
        result = Result(solution, single.judgement, has_tests=problem.has_tests)
        if not single.outcome:
            return Ran(result)
        output = single.outcome.output.decode(errors="replace")
        return Ran(
            result,
            prints=single.outcome.prints if problem.calling else output,
            returned=output if problem.calling and single.outcome.ok else None,
            stderr=with_members_name(session, logs.with_crash_cleaned(single.outcome.stderr), solution),
            asides=tuple(session.missing_protection()),
        )
