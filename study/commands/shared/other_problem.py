"""Code that fails every test because it is the answer to another problem."""

import difflib
import itertools
from collections.abc import Iterator

from study.calling.guessing import Sketch
from study.calling.ways import PROGRAMMERS_FUNCTION, Calling, ClassCalls
from study.catalog import links
from study.catalog.problem import Problem, Test
from study.catalog.sites import site_of
from study.discovery.index import Index
from study.judge.judging import judge
from study.judge.session import Session
from study.languages.candidates import folded
from study.languages.registry import support_for
from study.messages import Message, msg
from study.model import OTHER_PROBLEM, Judgement, Note, Solution, Verdict

# Each costs a build, while a beginner waits for the verdict.
_MOST_TRIED = 4
# One test is too easily passed by chance.
_LEAST_TESTS = 2


def _linked(index: Index, solution: Solution) -> set[str]:
    if not links.find_link(solution.code):
        return set()
    comments = support_for(solution.language).comments(solution.own_code)
    named = filter(None, (links.find_problem(line) for _, line in comments))
    return set(map(index.workspace.problems.canonical, named))


def _neighbours(index: Index, solution: Solution) -> Iterator[str]:
    """A file in the wrong folder is most often of the member's own other work."""
    with_files = index.workspace.problems.ids_with_files
    own_first = sorted(index.entries, key=lambda entry: entry.member != solution.member)
    yield from (entry.problem for entry in own_first if entry.problem and entry.problem in with_files)
    yield from reversed(with_files)


def _could_answer(solution: Solution, other: Problem, own: Problem) -> bool:
    """A sibling is the same problem."""
    if len(other.tests) < _LEAST_TESTS or other.id in (own.id, *own.siblings) or own.id in other.siblings:
        return False
    if other.calling and folded(other.calling.first_method.name) not in folded(solution.code):
        return False
    return support_for(solution.language).is_whole_answer(
        solution.code, other.calling, needs_input=other.takes_input
    )


def _passes(session: Session, solution: Solution, other: Problem) -> bool:
    smallest_alone = other.with_only(min(other.tests, key=Test.order))
    return all(
        judge(session, solution, tried).verdict is Verdict.ACCEPTED
        for tried in (smallest_alone, other.with_only(*other.tests))
    )


def _by_its_tests(session: Session, index: Index, solution: Solution, problem: Problem) -> Message | None:
    others = map(index.workspace.problems.readable, dict.fromkeys(_neighbours(index, solution)))
    possible = (other for other in others if _could_answer(solution, other, problem))
    for other in itertools.islice(possible, _MOST_TRIED):
        if _passes(session, solution, other):
            return msg("it passes every test of {other}", other=other.id)
    return None


def _by_its_function(sketch: Sketch | None, calling: Calling) -> Message | None:
    if not sketch:
        return None
    wanted, found = calling.first_method, sketch.methods[-1]
    names = [method.name for method in sketch.methods]
    if wanted.name in names:
        found = sketch.methods[names.index(wanted.name)]
        if len(found.names) == len(wanted.passed) or wanted.name != PROGRAMMERS_FUNCTION:
            return None
        return msg("its function takes {found} argument(s), and this problem gives {wanted}").filled(
            found=len(found.names), wanted=len(wanted.passed)
        )
    if difflib.get_close_matches(wanted.name, names) or found.name == PROGRAMMERS_FUNCTION:
        return None
    return msg("it offers {found}, and this problem calls {wanted}", found=found.name, wanted=wanted.name)


def _by_its_link(index: Index, solution: Solution, problem: Problem) -> Message | None:
    """Only on the problem's own site: the same problem on another has another address."""
    linked = {other for other in _linked(index, solution) if site_of(other) == problem.site}
    if not linked or linked & {problem.id, links.find_problem(problem.url)}:
        return None
    return msg("its comment links to {other}", other=min(linked))


def _is_broken_anyway(judgement: Judgement, calling: Calling) -> bool:
    """It fails to compile, and not for want of the function. What such code offers cannot be told."""
    if judgement.verdict is not Verdict.COMPILE_ERROR or not judgement.failure:
        return False
    log = folded(judgement.failure.detail)
    is_class = isinstance(calling, ClassCalls)
    return folded(calling.owner if is_class else calling.first_method.name) not in log


def note_on_other_problem(
    session: Session, index: Index, solution: Solution, problem: Problem, judgement: Judgement
) -> Note | None:
    """For a solution that passed no test. A function that is not there may also be a compile error."""
    if not problem.has_tests or not (judgement.total or problem.calling):
        return None
    evidence = _by_its_tests(session, index, solution, problem) or _by_its_link(index, solution, problem)
    if problem.calling and not evidence and not _is_broken_anyway(judgement, problem.calling):
        evidence = _by_its_function(support_for(solution.language).sketch(solution.own_code), problem.calling)
    said = msg("this seems to solve another problem than {problem}: {evidence}")
    return Note(OTHER_PROBLEM, said.filled(problem=problem.id, evidence=evidence)) if evidence else None
