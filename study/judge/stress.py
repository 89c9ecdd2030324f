"""`study stress`: search generated inputs for a failure, shrink it, and say what it proves."""

import contextlib
import time
from dataclasses import dataclass, replace

from study.catalog.problem import Problem, Test
from study.errors import JudgeError, StudyError
from study.judge.blame import assign_blame
from study.judge.build import BuildFailed
from study.judge.contestant import Contestant
from study.judge.generators import generator_for
from study.judge.generators.base import Generator, Recipe
from study.judge.judging import draft_of, judge, with_file_name
from study.judge.peers import compare_with_peers
from study.judge.searching import Hit, Search
from study.judge.session import Session
from study.judge.shrinking import shrink_trial
from study.judge.suite import Suite
from study.judge.trials import Trial, shown_failure
from study.languages.toolchain import MissingToolchain
from study.messages import msg
from study.model import STRESSED, Judgement, Note, Solution, Verdict

_AGREEMENT = Note("agreement", msg("it agrees with the other solutions, which may all be wrong"))
_DISAGREEMENT = Note("disagreement", msg("work this input out by hand, and add it with `study problem add`"))


@dataclass(frozen=True)
class Stressed:
    judgement: Judgement
    # The input to keep, with its answer where one is known.
    counter_example: Test | None = None


def stress(
    session: Session,
    solution: Solution,
    problem: Problem,
    others: list[Solution],
    *,
    seed: int,
    seconds: float,
) -> Stressed:
    """`others` are compared with only where the problem cannot tell a right answer itself."""
    generator = _require_generator(session, problem)
    suite = Suite.of(session, problem)
    counter_example = None

    def work() -> Judgement:
        nonlocal counter_example
        peers = {} if suite.knows_answers else _build_peers(suite, generator, others)
        stressed = _StressTest(suite, generator, solution, peers).run(seed, seconds)
        counter_example = stressed.counter_example
        return stressed.judgement

    judgement = assign_blame(session, solution, draft_of(session, solution, problem), work)
    # A disagreement names the other members' files, which must keep their names.
    if not judgement.verdict.unjudged:
        judgement = with_file_name(session, judgement, solution)
    return Stressed(judgement, counter_example)


def _require_generator(session: Session, problem: Problem) -> Generator:
    if generator := generator_for(session, problem):
        return generator
    hint = msg("Describe them under [input] in problems/{problem}/problem.toml.", problem=problem.id)
    raise StudyError(msg("study cannot make inputs for {problem}", problem=problem.id), hint=hint)


def _build_contestant(
    suite: Suite, generator: Generator, solution: Solution, *, sanitize: bool
) -> Contestant:
    contestant = Contestant(suite, draft_of(suite.session, solution, suite.problem), sanitize=sanitize)
    contestant.settle_streams(suite.stored_tests() or _smallest_tests(generator))
    contestant.wait_for_sanitizer()
    return contestant


def _smallest_tests(generator: Generator) -> list[Test]:
    return [Test("", generated.text) for generated in generator.make([Recipe(generator.smallest_size)])]


def _build_peers(suite: Suite, generator: Generator, others: list[Solution]) -> dict[str, Contestant]:
    peers = {}
    for other in others:
        with contextlib.suppress(BuildFailed, MissingToolchain):
            peers[other.place] = _build_contestant(suite, generator, other, sanitize=False)
    if not peers:
        raise JudgeError(
            msg(
                "{problem} has no reference, checker or other solution to compare with",
                problem=suite.problem.id,
            )
        )
    return peers


class _StressTest:
    """One solution, held against the problem's answers, or against `peers` where there are any."""

    def __init__(
        self, suite: Suite, generator: Generator, solution: Solution, peers: dict[str, Contestant]
    ) -> None:
        self._suite = suite
        self._solution = solution
        self._peers = peers
        self._contestant = _build_contestant(suite, generator, solution, sanitize=suite.session.sanitize)
        self._search = Search(generator, self._attempt)

    def run(self, seed: int, seconds: float) -> Stressed:
        hit = self._search.find(seed, deadline=time.monotonic() + seconds)
        # A failure on a shared test is certain, which agreement and disagreement are not.
        if self._peers or not hit:
            on_shared_tests = judge(self._suite.session, self._solution, self._suite.problem)
            if on_shared_tests.verdict.failed:
                return Stressed(on_shared_tests)
        return self._failed(hit, seconds) if hit else self._passed()

    def _attempt(self, given: bytes) -> Trial | None:
        answer = self._suite.reference_answer(given) if self._suite.problem.reference else None
        trial = self._run(Test(STRESSED, given, answer, title=msg("generated")))
        if trial.failed or not self._peers:
            return trial
        return compare_with_peers(self._suite, self._contestant, self._peers, trial)

    def _run(self, test: Test, *, find_line: bool = False) -> Trial:
        trial = self._contestant.run(test, compare=not self._peers)
        return self._contestant.sanitize(trial, find_line=find_line)

    def _passed(self) -> Stressed:
        passed = self._search.passed
        if not passed:
            raise JudgeError(msg("no other solution gave an answer to compare with"))
        notes = self._contestant.notes
        if self._peers:
            notes += (_AGREEMENT,)
        return Stressed(Judgement(Verdict.ACCEPTED, passed=passed, total=passed, notes=notes))

    def _failure_on(self, given: bytes) -> Trial | None:
        trial = self._attempt(given)
        return trial if trial and trial.failed else None

    def _failed(self, hit: Hit, seconds: float) -> Stressed:
        passed = self._search.passed
        trial = shrink_trial(self._search.generator, hit.generated, hit.trial, self._failure_on, seconds)
        if trial.verdict is Verdict.UNDEFINED_BEHAVIOUR:
            trial = self._run(trial.test, find_line=True)
        notes = self._contestant.notes
        if trial.verdict.unjudged:
            notes += (_DISAGREEMENT,)
        judgement = Judgement(
            trial.verdict,
            passed=passed,
            total=passed + 1,
            failure=shown_failure(self._suite, self._contestant.with_its_prints(trial)),
            notes=notes,
        )
        # Without an answer or a checker, the input could not serve as a test.
        counter_example = None if self._peers else replace(trial.test, name="stress")
        return Stressed(judgement, counter_example)
