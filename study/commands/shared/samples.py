"""Samples in write-ups as tests, without one member's typing error failing the others."""

import functools
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from study.catalog.problem import Problem, Test
from study.commands.shared.library_doubts import spared_if_in_doubt
from study.discovery.index import Index
from study.discovery.selecting import solvers
from study.discovery.submissions import Found, read_entries
from study.judge.judging import judge
from study.judge.session import Session
from study.messages import msg
from study.model import Judgement, Note, Role, Solution, Verdict, Writeup

_NO_PROBLEM = Problem("")


@dataclass(frozen=True)
class _SampleTest:
    test: Test
    # The paths of the write-ups that give it.
    stated_in: frozenset[str]


def _sample_tests(writeups: Iterable[Writeup]) -> list[_SampleTest]:
    """One for each distinct sample, named after the first write-up that gives it."""
    distinct: dict[tuple[str, str], _SampleTest] = {}
    for writeup in writeups:
        for number, sample in enumerate(writeup.samples, 1):
            title = msg("sample {number} of {path}", number=number, path=writeup.path)
            test = Test(
                str(title), sample.given.encode(), sample.expected.encode(), from_writeup=True, title=title
            )
            key = sample.given.rstrip("\n"), sample.expected.strip()
            first = distinct.get(key, _SampleTest(test, frozenset()))
            distinct[key] = replace(first, stated_in=first.stated_in | {writeup.path})
    return list(distinct.values())


def _writeups_by_problem(index: Index, found: Found, problems: set[str]) -> dict[str | None, list[Writeup]]:
    """With those that the command did not ask for, since their samples count all the same."""
    read = {writeup.path for writeup in found.writeups}
    unread = [entry for entry in index.entries if entry.is_markdown and entry.path not in read]
    others = read_entries(index, (entry for entry in unread if entry.problem in problems)).writeups
    by_problem = defaultdict(list)
    for writeup in (*found.writeups, *others):
        by_problem[writeup.problem].append(writeup)
    return by_problem


def _with_samples(problem: Problem, samples: list[_SampleTest]) -> Problem:
    if not samples:
        return problem
    known = {test.input_key for test in problem.tests}
    new = [sample.test for sample in samples if sample.test.input_key not in known]
    return replace(problem, tests=(*problem.tests, *new))


class Samples:
    def __init__(self, session: Session, index: Index, found: Found) -> None:
        self._session = session
        self._index = index
        self._found = found
        self._problems: dict[str | None, Problem] = {}
        self._by_name: dict[str | None, _SampleTest] = {}
        names = {solution.problem for solution in found.solutions if solution.problem}
        writeups = _writeups_by_problem(index, found, names)
        for name in names:
            samples = _sample_tests(writeups[name])
            self._by_name |= {sample.test.name: sample for sample in samples}
            self._problems[name] = _with_samples(index.workspace.problems.readable(name), samples)

    def problem_of(self, solution: Solution) -> Problem:
        return self._problems.get(solution.problem, _NO_PROBLEM)

    def judge(self, solution: Solution) -> Judgement:
        problem, judge_against = self.problem_of(solution), functools.partial(self._judge, solution)
        return spared_if_in_doubt(judge_against(problem), solution, problem, judge_against)

    def _judge(self, solution: Solution, problem: Problem) -> Judgement:
        judgement = judge(self._session, solution, problem)
        if not judgement.failure or judgement.failure.test not in self._by_name:
            return judgement
        sample = self._by_name[judgement.failure.test]
        if not self._is_doubtful(sample, problem, solution):
            return judgement
        others = tuple(test for test in problem.tests if test != sample.test)
        judgement = self._judge(solution, replace(problem, tests=others))
        left_out = msg(
            "it fails {sample}, which was left out because its author has no solution that passes it",
            sample=sample.test.title,
        )
        return replace(judgement, notes=(Note("doubtful-sample", left_out), *judgement.notes))

    def _is_doubtful(self, sample: _SampleTest, problem: Problem, solution: Solution) -> bool:
        """Another member's alone, with no reference behind it, and not passed by that member's own code."""
        if problem.reference or len(sample.stated_in) != 1 or solution.writeup in sample.stated_in:
            return False
        alone = problem.with_only(sample.test)
        verdicts = [
            judge(self._session, own, alone).verdict for own in self._authors_solutions(sample, problem)
        ]
        return Verdict.ACCEPTED not in verdicts

    def _authors_solutions(self, sample: _SampleTest, problem: Problem) -> set[Solution]:
        everyones = {*self._found.solutions, *solvers(self._index, {problem.id}).solutions}
        return {one for one in everyones if one.writeup in sample.stated_in and one.role is Role.SOLUTION}
