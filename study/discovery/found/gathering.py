"""All the tests that one problem's files hold, and how its solutions are called."""

import contextlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from study.calling.examples import Example
from study.calling.guessing import Seen, Sketch, calling_of
from study.calling.ways import PROGRAMMERS_FUNCTION, Calling
from study.catalog.function_tests import as_answer, in_stored_form
from study.catalog.problem import Problem, Test
from study.discovery.found import prose
from study.discovery.found.finds import Finds
from study.discovery.found.listing import Listing
from study.discovery.found.neighbours import Neighbour
from study.discovery.found.trial_calls import trial_calls
from study.discovery.solvers_code import best_sketch
from study.errors import StudyError
from study.languages.registry import support_for
from study.model import Solution

# Each is run by every solver.
_MOST_TESTS = 60
_READS_INPUT = (
    r"\binput\s*\(|stdin|System\.`?in\b|\bcin\s*>>|\bscanf\b|\b[rR]ead[lL](?:ine|n)\b|readFileSync|Scan\("
)
# What Programmers gives before a line is written.
_SITES_STARTER = re.compile(
    r"solution\s*\([^)]*\)[^\n]*\s*\{?\s*"
    r"[\w<>\[\] ]*answer(?: = (?:-?[01]|true|True|[\[\]{}'\"]+))?;?\s*return answer"
)
# An example shows a tree as a list, so only a declared type tells the two apart.
_USES_NODES = re.compile(r"\.(?:left|right|next|neighbors)\b")
# A place, and what was found there.
Placed = tuple[str, Example]
Listings = Mapping[Solution, Listing]


def listing_of(solution: Solution) -> Listing:
    code = solution.placed_code
    return Listing(code, list(support_for(solution.language).comments(code)))


def _is_program(listing: Listing) -> bool:
    live = (line for number, line in enumerate(listing.lines) if number not in listing.commented)
    return bool(re.search(_READS_INPUT, "\n".join(live)))


def offered(solution: Solution, listing: Listing, problem: Problem) -> Sketch | None:
    """The function or class that a site would call. Any program has functions, too."""
    if problem.calling:
        return Sketch.of(problem.calling)
    if problem.site != "leetcode" and PROGRAMMERS_FUNCTION not in solution.code:
        return None
    sketch = support_for(solution.language).sketch(solution.code)
    if not sketch or _is_program(listing):
        return None
    return sketch if problem.site == "leetcode" or sketch.function.name == PROGRAMMERS_FUNCTION else None


def _form(sketch: Sketch, problem: Problem) -> tuple[object, ...]:
    """Files that share only a title must also share their parameters' names."""
    if not sketch.is_function:
        return (sketch.constructor.name,)
    function = sketch.function
    return function.name, len(function.names) if problem.site or problem.folder else function.names


def _in_prose(listings: Listings, neighbours: Sequence[Neighbour]) -> Iterator[tuple[str, int, str]]:
    """Each comment and README: its path, its first line, and its text."""
    for solution, listing in listings.items():
        yield from ((solution.path, line + 1, text) for line, text in listing.comment_blocks())
    yield from ((one.path, 1, prose.as_plain_text(one.text)) for one in neighbours if one.is_readme)


def _examples(sketch: Sketch, listings: Listings, neighbours: Sequence[Neighbour]) -> Iterator[Placed]:
    """The site's own examples go first, and so win over a member's copy of them."""
    for path, first_line, text in _in_prose(listings, neighbours):
        yield from (
            (f"{path}:{first_line + line}", example) for line, example in prose.function_examples(text)
        )
    if not sketch.is_function:
        return
    for solution, listing in listings.items():
        calls = trial_calls(listing, sketch.function.name)
        yield from ((f"{solution.path}:{line}", example) for line, example in calls)


def _calling(sketch: Sketch, examples: Sequence[Example]) -> Calling | None:
    """One mistyped example would leave a type unknown, so each is also tried alone."""
    seen = [Seen(example.argument_values, example.result_values) for example in examples]
    function = sketch.function
    if function.returns is None and (
        function.name == PROGRAMMERS_FUNCTION or not any(one.results for one in seen)
    ):
        sketch = sketch._replace(methods=(function,)).with_any_result()
    for chosen in (seen, *([one] for one in seen)):
        with contextlib.suppress(StudyError):
            return calling_of(sketch, chosen)
    return None


def _function_tests(placed: Iterable[Placed], calling: Calling) -> Iterator[Test]:
    for place, example in placed:
        with contextlib.suppress(StudyError):
            test = in_stored_form(Test(place, "\n".join(example.arguments).encode()), calling)
            yield replace(test, answer=as_answer(example.results) if example.results else None)


def _program_tests(listings: Listings, neighbours: Sequence[Neighbour]) -> Iterator[Test]:
    for path, first_line, text in _in_prose(listings, neighbours):
        for line, sample in prose.program_samples(text):
            yield Test(f"{path}:{first_line + line}", sample.given.encode(), sample.expected.encode() or None)
    for one in neighbours:
        if not one.is_readme:
            yield Test(one.path, f"{one.text.rstrip()}\n".encode(), one.answer.encode() or None)


def _finds(calling: Calling | None, tests: Iterable[Test], solutions: Iterable[Solution]) -> Finds:
    """One test an input: the first that has an answer."""
    by_input: dict[bytes, Test] = {}
    for test in sorted(tests, key=lambda test: test.answer is None):
        given = test.input().replace(b" ", b"") if calling else test.input()
        by_input.setdefault(given.strip(), test)
    smallest = sorted(by_input.values(), key=Test.order)[:_MOST_TESTS]
    begun = (one for one in solutions if not _SITES_STARTER.search(one.code))
    return Finds(calling, tuple(smallest), frozenset((one.path, one.start_line) for one in begun))


def _for_functions(
    problem: Problem, sketches: Mapping[Solution, Sketch], listings: Listings, neighbours: Sequence[Neighbour]
) -> Finds | None:
    sketch = best_sketch(sketches)
    is_untyped_node = sketch.unknown_kinds and any(_USES_NODES.search(one.code) for one in sketches)
    if problem.site == "leetcode" and is_untyped_node:
        return None
    placed = list(_examples(sketch, {solution: listings[solution] for solution in sketches}, neighbours))
    calling = problem.calling or (_calling(sketch, [example for _, example in placed]) if placed else None)
    return _finds(calling, _function_tests(placed, calling), sketches) if calling else None


def gather(problem: Problem, solutions: Sequence[Solution], neighbours: Sequence[Neighbour]) -> list[Finds]:
    """One for each form: a guessed id may have brought two problems' files together."""
    listings = {solution: listing_of(solution) for solution in solutions}
    by_form: dict[tuple[object, ...], dict[Solution, Sketch]] = defaultdict(dict)
    programs = {}
    for solution, listing in listings.items():
        if sketch := offered(solution, listing, problem):
            by_form[_form(sketch, problem)][solution] = sketch
        elif support_for(solution.language).has_entry_point(solution.code):
            programs[solution] = listing
    everything = [_for_functions(problem, sketches, listings, neighbours) for sketches in by_form.values()]
    if programs:
        everything.append(_finds(None, _program_tests(programs, neighbours), programs))
    return [finds for finds in everything if finds and finds.tests]
