"""Holding solutions against each other where a problem cannot tell a right answer. It fails no check."""

import contextlib
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from study.catalog.problem import EVERY_DEPTH, Problem, Rules, Test
from study.commands.shared.samples import Samples
from study.discovery.found.finds import Finds
from study.discovery.found.kin import Kin
from study.discovery.found.neighbours import Neighbours
from study.discovery.index import Index
from study.discovery.submissions import Found
from study.discovery.untouched import Starters
from study.errors import JudgeError
from study.judge.judging import judge, judging_key
from study.judge.session import Session
from study.languages.registry import is_quick_to_build
from study.model import NO_TESTS, CrossCheck, Note, Result, Role, Solution, Verdict
from study.reporting.cross_checks import story, summary

# Each costs a build, while a member waits.
_MOST_OTHERS = 5
_NOTHING_RAN = (NO_TESTS, "no-problem")
# Found tests come with no rules. These forgive what a site is likely to.
_FOUND_RULES = Rules(tolerance=1e-5, exact_integers=True)


def _can_take_part(result: Result) -> bool:
    if result.judgement and result.judgement.is_not_started:
        return False
    return result.solution.role is Role.SOLUTION and result.verdict in (Verdict.ACCEPTED, Verdict.UNTESTED)


def _with_cross_check(result: Result, check: CrossCheck) -> Result:
    """It is told as a note, which every format shows, in place of the one that says that nothing ran."""
    judgement = result.judgement
    assert judgement
    notes = [Note("disagreement", story(disagreement)) for disagreement in check.disagreements]
    if not notes:
        codes = (note.code for note in judgement.notes if note.code in _NOTHING_RAN)
        notes = [Note(next(codes, "agreement"), summary(check))]
    kept = (note for note in judgement.notes if note.code not in _NOTHING_RAN)
    return replace(result, judgement=replace(judgement, notes=(*notes, *kept)), cross_check=check)


def _as_found_in(problem: Problem, finds: Finds) -> Problem:
    if problem.folder:
        return replace(problem, calling=finds.calling)
    # Many of LeetCode's problems take an answer in any order, and hardly any of Programmers'.
    any_order = EVERY_DEPTH if problem.site == "leetcode" else frozenset()
    return replace(problem, calling=finds.calling, rules=replace(_FOUND_RULES, any_order=any_order))


class CrossChecker:
    def __init__(self, session: Session, index: Index, found: Found, samples: Samples) -> None:
        self._samples = samples
        self._session = session
        self._workspace = index.workspace
        self._kin = Kin(index, found.solutions)
        self._neighbours = Neighbours(index.workspace)
        self._starters = Starters(index.workspace, session.cache)

    def _problem_of(self, solution: Solution) -> Problem:
        return self._workspace.problems.readable(solution.problem)

    def _needs_it(self, solution: Solution) -> bool:
        problem = self._problem_of(solution)
        if not problem.has_generator:
            return not self._samples.problem_of(solution).tests
        if problem.reference:
            return False
        if not problem.has_checker:
            return True
        from study.judge.suite import Suite

        return not Suite.of(self._session, problem).knows_answers

    def applied_to(self, results: Sequence[Result]) -> list[Result]:
        groups = defaultdict(list)
        for result in filter(_can_take_part, results):
            if self._needs_it(result.solution):
                groups[self._kin.key_of(result.solution)].append(result)
        checked = itertools.chain.from_iterable(self._session.each(self._group, groups.values()))
        changed = {result.solution: result for result in checked}
        return [changed.get(result.solution, result) for result in results]

    def _group(self, results: Sequence[Result]) -> list[Result]:
        """`results` are of one problem."""
        own = [result.solution for result in results]
        try:
            checks = dict(self._cross_checks(own))
        except JudgeError as error:
            from study.judge.blame import judge_error

            return [replace(result, judgement=judge_error(error)) for result in results]
        return [
            _with_cross_check(result, checks[result.solution])
            for result in results
            if result.solution in checks
        ]

    def _cross_checks(self, own: Sequence[Solution]) -> Iterator[tuple[Solution, CrossCheck]]:
        problem, kin = self._problem_of(own[0]), self._kin.of(own[0])
        if problem.has_generator:
            yield from self._held(problem, own, kin, found=())
            return
        for finds in self._finds(problem, kin):
            if own_takers := finds.takers_among(own):
                # A checker may choke on a found input, and nothing that is found may stop a check.
                with contextlib.suppress(JudgeError):
                    yield from self._held(
                        _as_found_in(problem, finds), own_takers, finds.takers_among(kin), finds.tests
                    )

    def _finds(self, problem: Problem, kin: Sequence[Solution]) -> list[Finds]:
        neighbours = self._neighbours.of(kin)

        def gather() -> list[Finds]:
            from study.discovery.found import gathering

            return gathering.gather(problem, kin, neighbours)

        files = [(one.path, one.start_line, one.language, one.code) for one in kin]
        return self._session.cache.remember(
            ("found", problem.id, problem.site, problem.calling, files, neighbours), gather
        )

    def _others(self, problem: Problem, own: Sequence[Solution], kin: Sequence[Solution]) -> list[Solution]:
        """One that fails a stored test is known to be wrong, and so is nobody's rival."""
        paths = {solution.path for solution in own}
        others = [one for one in kin if one.path not in paths and one.role is Role.SOLUTION]
        others = sorted(others, key=lambda one: not is_quick_to_build(one.language))[:_MOST_OTHERS]
        if not problem.tests:
            return others
        return [one for one in others if judge(self._session, one, problem).verdict is Verdict.ACCEPTED]

    def _held(
        self, problem: Problem, own: Sequence[Solution], kin: Sequence[Solution], found: Sequence[Test]
    ) -> Iterator[tuple[Solution, CrossCheck]]:
        everyone = sorted(
            [*own, *self._others(problem, own, kin)], key=lambda one: (one.path, one.first_line)
        )

        def run() -> list[CrossCheck | None]:
            from study.judge.cross_checking.hearing import cross_check
            from study.judge.suite import Suite

            written = [one for one in everyone if not self._starters.is_untouched(one)]
            return list(map(cross_check(Suite.of(self._session, problem), written, found).get, everyone))

        keys = [(one.member, one.place, judging_key(self._session, one, problem)) for one in everyone]
        checks = self._session.cache.remember(("cross-check", keys, found), run)
        return ((solution, check) for solution, check in zip(everyone, checks, strict=True) if check)
