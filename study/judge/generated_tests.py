"""A problem's generated tests, each with the reference's answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from study.calling import kinds
from study.catalog.problem import Problem, Test
from study.errors import JudgeError
from study.judge.generators.base import Generated, Recipe
from study.judge.scripts import OverLimit, ScriptFailed, gave_no_answer
from study.messages import joined, msg
from study.model import GENERATED, TRAP, Note

if TYPE_CHECKING:
    from study.judge.suite import Suite

# In the search for rare answers: how many are kept, of how many tries, at how many of the smallest sizes.
_RARE_TESTS, _RARE_TRIES, _RARE_SIZES = 10, 160, 7
_RARE_BATCH = 20
# Beyond those of a generate.py's ordinary tests.
_RARE_SEEDS = 1000
_SHOWN_CHARACTERS = 120


@dataclass(frozen=True)
class GeneratedTests:
    tests: tuple[Test, ...] = ()
    # By each test's name, for shrinking it.
    recipes: dict[str, Recipe | None] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()

    def origin_of(self, test: Test) -> Generated | None:
        return Generated(test.input(), self.recipes[test.name]) if test.name in self.recipes else None


def generated_inputs(suite: "Suite") -> GeneratedTests:
    """Smallest first, with no answers, and without those that are stored or made twice."""
    made = {TRAP + name: one for name, one in suite.generator.traps().items()}
    made |= {GENERATED + name: one for name, one in suite.generator.tests().items()}
    seen = {test.input().strip() for test in suite.stored_tests()}
    new = {}
    for name, one in made.items():
        if one.text.strip() not in seen:
            seen.add(one.text.strip())
            new[name] = one
    tests = sorted(
        (Test(name, suite.on_disk_if_large(one.text)) for name, one in new.items()), key=Test.order
    )
    return GeneratedTests(tuple(tests), {name: one.recipe for name, one in new.items()})


def _reference_failed(suite: "Suite", test: Test, error: JudgeError) -> JudgeError:
    if suite.problem.calling:
        doubt = msg(
            "The input is {test}, {input}: either the problem does not allow it, or the reference is wrong"
        )
    else:
        doubt = msg(
            "The input is {test}, {input}: either the problem does not allow it, "
            "or its values are on other lines (see `lines`), or the reference is wrong"
        )
    given = test.input().decode().strip().replace("\n", " ⏎ ")
    shown = given if len(given) <= _SHOWN_CHARACTERS else f"{given[:_SHOWN_CHARACTERS]}…"
    doubt = doubt.filled(test=test.name, input=f"`{shown}`")
    return JudgeError(joined([error.message, doubt], ". "), path=error.path, line=error.line)


def _with_a_value(problem: Problem, test: Test) -> Test:
    """A judge accepts a function that falls off its end in a case that the judge's own tests lack."""
    result_kinds = problem.calling.result_kinds if problem.calling else ()
    may_be_null = not result_kinds or any(kind in kinds.REFERENCES for kind in result_kinds)
    if problem.reference and test.answer == b"null" and not may_be_null:
        raise gave_no_answer(problem.reference)
    return test


def _answered(suite: "Suite", tests: Sequence[Test]) -> tuple[Test, ...]:
    """Up to the first that is too large for the reference, which may well be a brute force."""

    def answered(test: Test) -> Test | None:
        try:
            return _with_a_value(suite.problem, suite.held_against_reference(test))
        except OverLimit:
            return None
        except ScriptFailed as error:
            raise _reference_failed(suite, test, error) from None

    suite.ask_reference_ahead(tests)
    return tuple(filter(None, suite.session.run_until(answered, tests, lambda test: test is None)))


def require_output(outputs: Sequence[bytes], problem: Problem) -> None:
    """A function that is run as a program prints nothing, and so would agree with any other."""
    if outputs and not any(map(bytes.strip, outputs)):
        complaint = msg(
            "nothing is printed for any input. "
            "If this is a function, give its signature with `study problem add --function`"
        )
        raise JudgeError(complaint, path=f"{problem.id}/problem.toml")


def _usual_answer(tests: Sequence[Test]) -> bytes | None:
    """The one that most of the tests have, if there is one."""
    counts = Counter(test.answer for test in tests if isinstance(test.answer, bytes))
    return next((answer for answer, count in counts.items() if count > len(tests) / 2), None)


def _with_other_answers(suite: "Suite", usual: bytes, known: set[bytes]) -> list[Generated]:
    generator = suite.generator
    smallest, largest = generator.sizes
    recipes = [
        Recipe(min(smallest + 1 + seed % _RARE_SIZES, largest), _RARE_SEEDS + seed)
        for seed in range(_RARE_TRIES)
    ]
    rare: list[Generated] = []
    for start in range(0, _RARE_TRIES, _RARE_BATCH):
        new = {
            one.text: one
            for one in generator.make(recipes[start : start + _RARE_BATCH])
            if one.text not in known
        }
        known |= new.keys()
        tests = _answered(suite, [Test(f"{GENERATED}rare", text) for text in new])
        rare += [new[test.input()] for test in tests if test.answer != usual]
        if len(rare) >= _RARE_TESTS or len(tests) < len(new):
            break
    return rare[:_RARE_TESTS]


def _rare_inputs(suite: "Suite", tests: Sequence[Test]) -> dict[str, Generated]:
    """A random string is hardly ever balanced. So small inputs are searched for other answers."""
    usual = _usual_answer(tests)
    if usual is None:
        return {}
    known = {test.given for test in tests if isinstance(test.given, bytes)}
    rare = suite.session.cache.remember(
        ("rare", suite.digest), lambda: _with_other_answers(suite, usual, known)
    )
    return {f"{GENERATED}rare-{number}": one for number, one in enumerate(rare, 1)}


def with_answers(suite: "Suite", inputs: GeneratedTests) -> GeneratedTests:
    tests = _answered(suite, inputs.tests)
    require_output([test.expected() or b"" for test in tests], suite.problem)
    notes = []
    if left_out := inputs.tests[len(tests) :]:
        said = msg("the reference runs out of time or memory on {test}, so {count} large test(s) did not run")
        notes.append(Note("slow-reference", said.filled(test=left_out[0].name, count=len(left_out))))
    rare = _rare_inputs(suite, tests)
    tests += _answered(suite, [Test(name, one.text) for name, one in rare.items()])
    recipes = inputs.recipes | {name: one.recipe for name, one in rare.items()}
    return GeneratedTests(tests, recipes, tuple(notes))


def marked_beyond_judge(suite: "Suite", generated: GeneratedTests) -> GeneratedTests:
    beyond_judge = suite.problem.beyond_judge
    if not beyond_judge:
        return generated
    names = suite.session.cache.remember(
        ("beyond the judge", suite.digest),
        lambda: {test.name for test in generated.tests if beyond_judge.includes(test)},
    )
    marked = (replace(test, is_beyond_judge=test.name in names) for test in generated.tests)
    return replace(generated, tests=tuple(marked))
