"""Trying one built program on tests."""

import functools
from dataclasses import dataclass, replace

from study.catalog.problem import Test
from study.judge import logs
from study.judge.compare.excerpts import difference_of
from study.judge.doubles import excuse_for
from study.judge.explain import Fault, explain_ending
from study.judge.limits import limits_for
from study.judge.program import Program
from study.judge.suite import Suite
from study.judge.validating import named_values
from study.languages.adapter import Draft
from study.model import Failure, Note, Verdict
from study.process.spec import Ending, Limits, Outcome
from study.process.watch import OVERRUN

SHOWN_BYTES = 2000
# Below this share of a core, a program that met the wall limit was asleep and not starved.
_AWAKE_SHARE = 0.03


@dataclass(frozen=True)
class Trial:
    """How one solution did on one test."""

    test: Test
    verdict: Verdict
    cpu_s: float
    memory_kb: int
    failure: Failure | None = None
    note: Note | None = None

    @property
    def failed(self) -> bool:
        return self.failure is not None

    @property
    def broke_a_limit(self) -> bool:
        return self.verdict.broke_a_limit


def shown_text(data: bytes) -> str:
    return data[:SHOWN_BYTES].decode(errors="replace")


def with_test(failure: Failure, test: Test, output: bytes) -> Failure:
    """With the input, the answer and the output that show it."""
    given = test.input()
    expected = test.expected()
    return replace(
        failure,
        test=test.name,
        test_title=test.title,
        input=shown_text(given),
        expected=None if expected is None else shown_text(expected),
        actual=shown_text(output),
        truncated=max(len(given), len(expected or b""), len(output)) > SHOWN_BYTES,
    )


def shown_failure(suite: Suite, trial: Trial) -> Failure | None:
    """With its values named, which takes too long to do for every trial."""
    return trial.failure and replace(trial.failure, values=named_values(suite.problem, trial.test.input()))


def _members_stderr(outcome: Outcome, fault: Fault) -> str:
    """A crash that names no line has all of its standard error as its `detail`."""
    if fault.verdict is Verdict.RUNTIME_ERROR and not fault.failure.line:
        return ""
    return logs.before_any_crash(outcome.stderr[: 2 * SHOWN_BYTES])[:SHOWN_BYTES]


def _is_near_miss(outcome: Outcome, limits: Limits) -> bool:
    """A time-out that the programs running beside it may have caused."""
    if outcome.ending is Ending.WALL:
        return outcome.cpu_s > _AWAKE_SHARE * limits.wall_s
    return outcome.ending is Ending.CPU and outcome.cpu_s < OVERRUN * limits.cpu_s


@dataclass
class Tester:
    __test__ = False

    suite: Suite
    draft: Draft
    program: Program
    # Running alone holds everyone up, so a program that was too slow even then gets no more retries.
    is_slow_alone: bool = False

    def limits(self, test: Test) -> Limits:
        return limits_for(self.suite.problem, self.draft.language, len(test.expected() or b""))

    def execute(self, test: Test) -> Outcome:
        limits = self.limits(test)
        run = functools.partial(self.program.run, test.input(), limits, expected=test.expected())
        outcome = run()
        if _is_near_miss(outcome, limits) and not self.is_slow_alone:
            outcome = run(alone=True)
            self.is_slow_alone = outcome.ending in (Ending.CPU, Ending.WALL)
        return outcome

    def run(self, test: Test, *, compare: bool = True) -> Trial:
        return self.trial_of(test, self.execute(test), compare=compare)

    def trial_of(self, test: Test, outcome: Outcome, *, compare: bool = True) -> Trial:
        # Read once, but not kept in the trial: a test may hold megabytes.
        loaded = replace(test, given=test.input(), answer=test.expected())
        fault = explain_ending(outcome, self.limits(loaded), self.draft.code)
        if compare and not fault:
            fault = self._wrong_answer(loaded, outcome.output)
            if fault and (excuse := excuse_for(self.draft, self.suite.problem, loaded, outcome.output)):
                return Trial(test, Verdict.ACCEPTED, outcome.cpu_s, outcome.memory_kb, note=excuse)
        if not fault:
            return Trial(test, Verdict.ACCEPTED, outcome.cpu_s, outcome.memory_kb)
        failure = replace(
            with_test(fault.failure, loaded, outcome.output),
            prints=outcome.prints[:SHOWN_BYTES],
            stderr=_members_stderr(outcome, fault),
        )
        return Trial(test, fault.verdict, outcome.cpu_s, outcome.memory_kb, failure)

    def _wrong_answer(self, test: Test, output: bytes) -> Fault | None:
        complaint = self.suite.complaint(test.input(), output, test.expected())
        if not complaint:
            return None
        # A driver can swallow a failed write, and leave a short output behind.
        self.suite.session.runner.require_disk_space()
        difference = difference_of(output, test.expected() or b"", self.suite.problem)
        return Fault(Verdict.WRONG_ANSWER, Failure(complaint, difference=difference))
