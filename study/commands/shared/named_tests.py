"""The tests that a user can ask for by name."""

from collections.abc import Sequence

from study.catalog.problem import Test
from study.errors import StudyError, did_you_mean
from study.judge.generated_tests import generated_inputs
from study.judge.suite import Suite
from study.messages import msg


def tests_of(suite: Suite) -> tuple[Test, ...]:
    if suite.knows_answers:
        return suite.tests()
    return suite.problem.tests + (generated_inputs(suite).tests if suite.problem.has_generator else ())


def named_test(tests: Sequence[Test], name: str, problem: str) -> Test:
    by_name = {test.name: test for test in tests}
    if name not in by_name:
        hint = did_you_mean(name, by_name, msg("See `study problem show {problem}`.", problem=problem))
        raise StudyError(msg("there is no test called {name!r}", name=name), hint=hint)
    return by_name[name]
