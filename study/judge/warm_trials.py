"""Which trials may rest on a warm start, and which need a fresh process."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from study.catalog.problem import Test
from study.judge.trials import Tester, Trial
from study.judge.warming import LARGEST_BYTES, NOTICEABLE_S, can_start_warm, warm_outcomes

# Told of each trial in a fresh process, as soon as it ends.
OnTrial = Callable[[Trial], None]


def run_until(
    tester: Tester, tests: Sequence[Test], stops: Callable[[Trial], bool], on_trial: OnTrial
) -> list[Trial]:
    """The trials up to the first that `stops`, as if each had had a process of its own.

    Tests come smallest first. The first failure of a warm start and its slowest run are repeated in fresh
    processes. If either then goes another way, nothing that the warm start said is used.
    """
    session = tester.suite.session
    warm = _warm_trials(tester, tests)
    repeated = _worth_repeating(list(warm.values()))

    def fresh_trial(test: Test) -> Trial:
        trial = tester.run(test)
        on_trial(trial)
        return trial

    def trial_of(test: Test) -> Trial:
        if test in warm and test not in repeated:
            # Only a fresh process shows what the program costs.
            return replace(warm[test], cpu_s=0)
        return fresh_trial(test)

    trials = session.run_until(trial_of, tests, stops)
    if all(_are_alike(trial, warm[trial.test]) for trial in trials if trial.test in repeated):
        return trials
    return session.run_until(fresh_trial, tests, stops)


def _warm_trials(tester: Tester, tests: Sequence[Test]) -> dict[Test, Trial]:
    """Of the small tests, but never of the largest that counts."""
    counted = [test for test in tests if not test.is_beyond_judge]
    if not counted or not can_start_warm(tester.program):
        return {}
    *_, largest = counted
    small = {test: test.input() for test in tests if test is not largest and test.size <= LARGEST_BYTES}
    outcomes = warm_outcomes(tester.program, list(small.values()), tester.limits(largest))
    ran = [test for test, given in small.items() if given in outcomes]
    trials = tester.suite.session.runs.map(lambda test: tester.trial_of(test, outcomes[small[test]]), ran)
    return {trial.test: trial for trial in trials if not trial.broke_a_limit}


def _worth_repeating(trials: list[Trial]) -> set[Test]:
    failed = [trial for trial in trials if trial.failed]
    # The first run pays for loading what all of them use.
    slow = [trial for trial in trials[1:] if trial.cpu_s > NOTICEABLE_S]
    slow.sort(key=lambda trial: trial.cpu_s, reverse=True)
    return {trial.test for trial in (*failed[:1], *slow[:1])}


def _are_alike(fresh: Trial, warm: Trial) -> bool:
    if fresh.failure and warm.failure and fresh.failure.actual != warm.failure.actual:
        return False
    return fresh.verdict is warm.verdict
