"""Which of a review's suspicions are worth a remark, what each costs, and who did it better."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from study.cache import Cache
from study.catalog.problem import Problem
from study.judge.digests import problem_digest
from study.judge.session import Session
from study.messages import Message, joined, msg
from study.model import Example, Profile, Remark, Result, Review, Role, Solution, Suspicion, Verdict
from study.workspace.root import Workspace

_MOST_REMARKS = 3
# Each has to be parsed once, while a member waits.
_MOST_OTHERS = 20


def review_of(cache: Cache, solution: Solution, problem: Problem) -> Review:
    question = solution.own_code, solution.language, problem.entry_of(solution)

    def work_out() -> Review:
        from study.analysis.remarks import review

        return review(*question)

    return cache.remember(("review", *question), work_out)


def remarks_from(
    session: Session, result: Result, review: Review, problem: Problem, profile: Profile | None
) -> tuple[Remark, ...]:
    """One of a kind, the gravest first."""
    by_code: dict[str, Remark] = {}
    for suspicion in review.suspicions:
        remark = suspicion.remark
        if remark.code in by_code or _is_harmless(suspicion, problem, profile):
            continue
        # A crash leaves nothing to count, and is the graver matter.
        is_uncounted = bool(suspicion.repeated_at) and result.verdict is Verdict.RUNTIME_ERROR
        if (suspicion.needs_proof or is_uncounted) and not _is_shown_costly(suspicion, result, profile):
            continue
        if not suspicion.needs_large_tests:
            by_code[remark.code] = _with_cost(suspicion, result, profile)
        elif cost := _cost_in_tests(session, result, remark, problem):
            by_code[remark.code] = replace(remark, cost=cost)
    return tuple(by_code.values())[:_MOST_REMARKS]


def _is_harmless(suspicion: Suspicion, problem: Problem, profile: Profile | None) -> bool:
    """Only generated tests reach the limits, so only they can clear a suspicion."""
    if not (suspicion.repeated_at and profile and profile.is_whole and problem.has_generator):
        return False
    return not _costs_much(suspicion, profile)


def _is_shown_costly(suspicion: Suspicion, result: Result, profile: Profile | None) -> bool:
    if result.judgement and result.judgement.timed_out:
        return True
    return profile is not None and not suspicion.is_rare and _costs_much(suspicion, profile)


def _with_cost(suspicion: Suspicion, result: Result, profile: Profile | None) -> Remark:
    """Or with the warning that nothing shows one."""
    remark = suspicion.remark
    if cost := _turns(suspicion, profile):
        return replace(remark, cost=cost)
    if not suspicion.repeated_at or _is_shown_costly(suspicion, result, profile):
        return remark
    proviso = msg("This was not measured at the problem's limits, and matters only if they are large.")
    return replace(remark, why=joined([remark.why, proviso], " "))


def _costs_much(suspicion: Suspicion, profile: Profile) -> bool:
    assert suspicion.repeated_at
    turns, size = profile.at(suspicion.repeated_at), _size(suspicion, profile)
    return turns >= suspicion.costly_turns and (not size or turns * size >= suspicion.costly_items)


def _size(suspicion: Suspicion, profile: Profile) -> int:
    """0 if it is not known, as for a parameter."""
    return dict(profile.sizes).get(suspicion.container, 0)


def _turns(suspicion: Suspicion, profile: Profile | None) -> Message | None:
    if not profile or not suspicion.repeated_at or suspicion.is_rare:
        return None
    turns, size = profile.at(suspicion.repeated_at), _size(suspicion, profile)
    if turns < suspicion.costly_turns:
        return None
    if not profile.is_whole:
        return msg("On one large test, the code around it runs at least {count:,} times.", count=turns)
    if not size:
        return msg("On one large test, the code around it runs {count:,} times.", count=turns)
    return msg(
        "On one large test, the code around it runs {count:,} times, "
        "and the list holds up to {size:,} values.",
        count=turns,
        size=size,
    )


def _cost_in_tests(session: Session, result: Result, remark: Remark, problem: Problem) -> Message | None:
    if not result.judgement or not result.judgement.total:
        return None
    digest, language = problem_digest(session, problem), result.solution.language

    def work_out() -> list[Message | None]:
        from study.analysis.remarks import cost_in_tests
        from study.measuring.load import load_of

        load = session.once(("load", digest), lambda: load_of(session, problem))
        return [cost_in_tests(remark.code, load, language)]

    # In a list, since the cache cannot keep a bare None.
    (cost,) = session.cache.remember(("cost in tests", remark.code, language, digest), work_out)
    return cost


class Examples:
    """Finds another member's solution that has what a remark asks for."""

    def __init__(
        self, workspace: Workspace, cache: Cache, solutions: Sequence[Solution], judged: Sequence[Result]
    ) -> None:
        self._problems = workspace.problems
        self._cache = cache
        verdicts = {
            result.solution.path: result.verdict for result in judged if result.decides and result.verdict
        }
        faulty = {path for path, verdict in verdicts.items() if verdict.failed}
        usable = [one for one in solutions if one.role is Role.SOLUTION and one.path not in faulty]
        self._solutions = sorted(usable, key=lambda one: one.path not in verdicts)

    def added_to(self, result: Result) -> Result:
        if not result.remarks or not result.solution.problem:
            return result
        remarks = (replace(one, example=next(self._of(one, result.solution), None)) for one in result.remarks)
        return replace(result, remarks=tuple(remarks))

    def _of(self, remark: Remark, solution: Solution) -> Iterator[Example]:
        peers = (other for other in self._solutions if _is_peer(other, solution))
        for other in itertools.islice(peers, _MOST_OTHERS):
            assert other.problem and other.member
            good_forms = dict(
                review_of(self._cache, other, self._problems.readable(other.problem)).good_forms
            )
            if line := good_forms.get(remark.code):
                yield Example(other.member, other.path, line)


def _is_peer(other: Solution, solution: Solution) -> bool:
    """In another language, the better way would look different."""
    is_alike = (other.problem, other.language) == (solution.problem, solution.language)
    return is_alike and other.member not in (None, solution.member)
