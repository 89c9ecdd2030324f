"""Running a solution on a problem's tests, and summing the trials up as a judgement."""

from collections.abc import Sequence
from dataclasses import replace

from study.catalog.problem import Problem, Test
from study.judge.blame import assign_blame, lack_behind
from study.judge.contestant import Contestant
from study.judge.session import Session
from study.judge.shrinking import WHILE_CHECKING_S, shrink_trial
from study.judge.suite import Suite
from study.judge.trials import Trial, shown_failure
from study.judge.warm_trials import OnTrial
from study.languages.adapter import Draft
from study.messages import msg
from study.model import NO_TESTS, SHRUNK, HiddenBug, Judgement, Note, Solution, Verdict

_NO_TESTS = Note(NO_TESTS, msg("it builds, but there are no tests to run; add some with `study problem add`"))


def grade(session: Session, solution: Solution, problem: Problem, draft: Draft) -> Judgement:
    def announce(trial: Trial) -> None:
        if trial.failure and not trial.test.is_beyond_judge and not lack_behind(trial.failure, draft):
            session.on_failure(solution, trial.failure)

    def work() -> Judgement:
        return _build_and_test(Suite.of(session, problem), draft, announce)

    return assign_blame(session, solution, draft, work)


def _build_and_test(suite: Suite, draft: Draft, on_trial: OnTrial) -> Judgement:
    tests = () if draft.build_only else suite.tests()
    with Contestant(suite, draft, sanitize=suite.session.sanitize and bool(tests)) as contestant:
        if not tests:
            notes = (_NO_TESTS, *(() if draft.build_only else suite.notes), *contestant.notes)
            return Judgement(Verdict.UNTESTED, passed=0, total=0, notes=notes)
        trials = contestant.run_all(tests, on_trial)
        if contestant.is_sanitized:
            contestant.wait_for_sanitizer()
            trials = list(suite.session.runs.map(contestant.sanitize, trials))
        judgement = _sum_up(trials, tests, (*suite.notes, *contestant.notes))
        judgement = replace(
            judgement, by_library=suite.problem.is_from_library and not suite.problem.stored_tests_only
        )
        failed = _first_failed(trials)
        if not failed:
            return judgement
        smallest = _with_its_line(contestant, _shrunk(suite, contestant, failed))
        failure = shown_failure(suite, contestant.with_its_prints(smallest))
        assert failure
        if failed.test.is_beyond_judge:
            # The verdict rests on the others alone, so `accepted` still means that every counted test passed.
            counted = sum(not test.is_beyond_judge for test in tests)
            hidden_bug = HiddenBug(failed.verdict, failure)
            return replace(judgement, passed=counted, total=counted, hidden_bug=hidden_bug)
        return replace(judgement, verdict=failed.verdict, failure=failure)


def _shrunk(suite: Suite, contestant: Contestant, failed: Trial) -> Trial:
    """Only to a failure of the same kind. One that broke a limit would end up just at its edge."""
    origin = suite.generated().origin_of(failed.test)
    if not origin or failed.broke_a_limit:
        return failed
    name, title = failed.test.name + SHRUNK, msg("{test}, made smaller", test=failed.test.name)

    def same_failure_on(given: bytes) -> Trial | None:
        test = suite.held_against_reference(Test(name, given, title=title))
        trial = contestant.sanitize(contestant.run(test))
        return trial if trial.verdict is failed.verdict else None

    return shrink_trial(suite.generator, origin, failed, same_failure_on, WHILE_CHECKING_S)


def _with_its_line(contestant: Contestant, failed: Trial) -> Trial:
    """Finding a sanitizer's line is slow, so that is done only for the failure that will be shown."""
    if failed.verdict is not Verdict.UNDEFINED_BEHAVIOUR:
        return failed
    located = contestant.sanitize(contestant.run(failed.test), find_line=True)
    return located if located.verdict is Verdict.UNDEFINED_BEHAVIOUR else failed


def _first_failed(trials: list[Trial]) -> Trial | None:
    return next((trial for trial in trials if trial.failed), None)


def _sum_up(trials: list[Trial], tests: Sequence[Test], notes: tuple[Note, ...]) -> Judgement:
    """As if it were accepted. A limit that was met beyond the judge says nothing of its usual cost."""
    *_, last = trials
    measured = [trial for trial in trials if not (trial.test.is_beyond_judge and trial.failed)] or trials
    return Judgement(
        Verdict.ACCEPTED,
        passed=sum(not trial.failed for trial in trials),
        total=len(tests),
        cpu_ms=round(1000 * max(trial.cpu_s for trial in measured)),
        memory_kb=max(trial.memory_kb for trial in measured),
        notes=(*notes, *(trial.note for trial in trials if trial.note)),
        timed_out=last.verdict is Verdict.TIME_LIMIT and not last.test.is_beyond_judge,
    )
