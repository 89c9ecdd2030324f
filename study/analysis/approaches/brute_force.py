"""Brute force: every candidate is made and tried.

For example:

    for i in range(n):
        for j in range(i + 1, n):
            best = max(best, items[i] * items[j])
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations

from study.analysis.approaches.shared.bests import keeps_best
from study.analysis.approaches.shared.tables import cell_assignments, compared_items, items_in, tables_in
from study.analysis.approaches.signs import Clue, Sign, hint, sign
from study.analysis.program import Program, Recursion, library
from study.analysis.program.conditions import COMPARISONS, branch_conditions, conditions_of, exits
from study.analysis.program.input_output import reads_input
from study.analysis.program.loops import bounds_of, counters, enumerated, runs_through_items, statements_of
from study.analysis.program.nesting import repeaters
from study.analysis.program.values import is_decrement, is_increment, sources
from study.labels import Label, Strength
from study.messages import msg
from study.syntax.remembering import remembered
from study.syntax.tree import (
    Assign,
    Block,
    Call,
    Exit,
    If,
    Index,
    LibraryCall,
    Loop,
    Node,
    OwnCall,
    Searchable,
    Selection,
    While,
)

_COMPUTING = ("+", "*", "/", "%", "**", "^", "&", "in")
_Deed = Assign | Exit | LibraryCall


def library_enumerations(program: Program) -> Iterator[Sign]:
    for call in program.library_calls(library.ENUMERATING):
        if call.arguments:
            tries = Clue(call, msg("tries every one of {call}", call=call.code))
            yield sign(Label.BRUTE_FORCE, tries).with_strength(Strength.ALGORITHM)


def listed_arrangements(recursion: Recursion) -> Sign | None:
    """A helper that returns every combination, made from those of a slice of its items."""
    for call in recursion.calls:
        if call.innermost_loop and _is_result_used(call) and _is_given_the_rest(call, recursion):
            builds = Clue(call, msg("builds on each arrangement from {call}", call=call.code))
            return sign(Label.BRUTE_FORCE, builds).with_strength(Strength.METHOD)
    return None


def _is_result_used(call: OwnCall) -> bool:
    return not isinstance(call.parent, Block | Loop | If)


def _is_given_the_rest(call: OwnCall, recursion: Recursion) -> bool:
    """As `arrange(items[i + 1 :])` is, where no cell of a table says where to cut."""
    given = sources(call, recursion.function)
    return bool(given.library_calls(library.SLICE)) and not given.find(Index)


def next_permutations(program: Program) -> Iterator[Sign]:
    """Written out, and repeated by a further loop."""
    for loop in program.find(While):
        if _skips_falling_tail(loop) and len(repeaters(program, loop)) > 1:
            seeks = Clue(loop, msg("finds where the next permutation differs"))
            yield sign(Label.BRUTE_FORCE, seeks).with_strength(Strength.METHOD)


def _skips_falling_tail(loop: While) -> bool:
    """As `while i > 0 and items[i - 1] >= items[i]: i -= 1` does."""
    if not isinstance(loop.body, Assign) or not is_decrement(loop.body):
        return False
    pairs = filter(None, map(compared_items, loop.head.operations(*COMPARISONS)))
    return any(one.is_another_of(other) and one.key.names == other.key.names for one, other in pairs)


def subsets(program: Program) -> Iterator[Sign]:
    """As in `for chosen in range(1 << n)`."""
    for loop in program.loops:
        for shift in loop.head.operations("<<"):
            if shift.left.code == "1":
                text = msg("loops as far as {code}, the number of subsets", code=shift.code)
                yield sign(Label.BRUTE_FORCE, Clue(loop, text))


def triples(program: Program) -> Iterator[Sign]:
    """Three loops through the same items, whatever is done with them."""
    for loop in program.loops:
        match loop.around(Loop):
            case [middle, outer, *_] if items := _common_sequence(outer, middle, loop):
                text = msg("goes through {items} in three nested loops", items=items)
                yield sign(Label.BRUTE_FORCE, Clue(outer, text))


def _common_sequence(outer: Loop, *inner_loops: Loop) -> str | None:
    """One whose items all of these loops go through."""
    common = _sequences_of(outer, outer)
    for inner in inner_loops:
        common &= _sequences_of(inner, outer)
    return min(common, default=None)


def _sequences_of(loop: Loop, scope: Loop) -> set[str]:
    """Those whose items a loop goes through, directly or by a counter that is used in the scope."""
    if enumeration := enumerated(loop):
        return {enumeration.items.code}
    if runs_through_items(loop):
        slices = loop.head.library_calls(library.SLICE)
        return {loop.head.code, *(call.receiver.code for call in slices)}
    counted = counters([loop])
    return {item.sequence for item in items_in(scope) if item.key.code in counted}


@dataclass(frozen=True)
class _Verdict:
    """Keeping a best, or else counting, keeping or stopping at a candidate that passes a test."""

    node: _Deed
    # The innermost one around it.
    loop: Loop

    @property
    def outer_loops(self) -> list[Loop]:
        """Innermost first, without those that read the input."""
        return [loop for loop in self.loop.around(Loop) if not reads_input(loop)]

    @cached_property
    def conditions(self) -> Selection:
        return conditions_of(self.node, within=self.loop)

    @property
    def is_of_best(self) -> bool:
        return isinstance(self.node, Assign) and keeps_best(self.node, self.loop)

    @property
    def clue(self) -> Clue:
        if isinstance(self.node, Exit):
            return Clue(self.node, msg("stops once a test decides"))
        return Clue(self.node, msg("keeps or counts it with {code}", code=self.node.code))


def nested_candidates(program: Program) -> Iterator[Sign]:
    """Loops inside loops make the candidates, of which the best is kept or the good ones are counted."""
    for verdict in _verdicts(program):
        if pairing := _pairing(verdict):
            yield sign(Label.BRUTE_FORCE, pairing, verdict.clue)
        elif trying := _scoring(program, verdict) or _matching(verdict):
            yield hint(Label.BRUTE_FORCE, trying, verdict.clue)


def _pairing(verdict: _Verdict) -> Clue | None:
    """An inner loop that is bounded by an outer one's place, or that reads the same items."""
    if _ends_a_scan(verdict):
        return None
    for inner, outer in combinations([verdict.loop, *verdict.outer_loops], 2):
        if place := _bounding_counter(inner, outer):
            if _tries_partners(inner, outer):
                return Clue(inner, msg("tries a whole range for each {counter}", counter=place))
        elif items := _common_sequence(outer, inner):
            return Clue(inner, msg("goes through {items} again for each item", items=items))
    return None


def _ends_a_scan(verdict: _Verdict) -> bool:
    """A `break` from the inner of two loops only finds each item's first partner."""
    return bool(exits(verdict.node, "break")) and len(verdict.outer_loops) == 1


def _bounding_counter(inner: Loop, outer: Loop) -> str | None:
    """The `i` of `for j in range(i + 1, n)`, if the outer loop counts it."""
    if runs_through_items(outer) and not enumerated(outer):
        return None
    return min(bounds_of(inner).names & outer.variables.names, default=None)


def _tries_partners(inner: Loop, outer: Loop) -> bool:
    """And not what belongs to the outer loop's place, as `for neighbour in graph[i]` does."""
    if inner.head.find(Index):
        return False
    return not runs_through_items(inner) or bool(_sequences_of(outer, outer))


def _scoring(program: Program, verdict: _Verdict) -> Clue | None:
    """A loop each of whose turns takes a further loop, or a slice, to judge its candidate."""
    if not verdict.outer_loops and not verdict.is_of_best:
        return None
    turn = program.reach(verdict.loop.body)
    deciding = sources(Selection.of([verdict.node, verdict.conditions]), verdict.loop)
    if (turn.find(Loop) or deciding.library_calls(library.SLICE)) and not _leaves_a_change(turn):
        return Clue(verdict.loop, msg("scores every candidate"))
    return None


def _leaves_a_change(turn: Searchable) -> bool:
    """One with no second write to undo it makes each turn a step of a process, and no candidate."""
    tested = tables_in(branch_conditions(turn))
    changes = [write for write in cell_assignments(turn) if write.table in tested]
    return len(changes) == 1 or bool(turn.library_calls({"remove"}))


def _matching(verdict: _Verdict) -> Clue | None:
    """As in `for a in mine: for b in yours: if a == b`."""
    tests = [*verdict.conditions.operations("==", "!="), *verdict.conditions.library_calls({"equals"})]
    match verdict.outer_loops:
        case [outer, *_] if any(_has_a_side_from_each(test, verdict.loop, outer) for test in tests):
            return Clue(outer, msg("matches each with each"))
    return None


def _has_a_side_from_each(test: Node, inner: Loop, outer: Loop) -> bool:
    return any(
        one.names & inner.variables.names and other.names & outer.variables.names
        for one, other in permutations(test.parts, 2)
    )


def counted_candidates(program: Program) -> Iterator[Sign]:
    """One loop counts up through numbers, and tests each for being the answer."""
    for verdict in _verdicts(program):
        if _numbers_counted(verdict.loop) & _numbers_tested(verdict):
            counts = Clue(verdict.loop, msg("counts through every candidate"))
            yield hint(Label.BRUTE_FORCE, counts, verdict.clue)


@remembered
def _numbers_counted(loop: Loop) -> frozenset[str]:
    """For their own sake, and not to find an item."""
    if reads_input(loop) or runs_through_items(loop) or loop.library_calls(library.POP):
        return frozenset()
    counted = loop.variables.names
    if isinstance(loop, While):
        counted |= {step.target_name for step in statements_of(loop).find(Assign) if is_increment(step)}
    finds_items = any(item.key.names & counted for item in items_in(loop))
    return frozenset() if finds_items else counted


def _numbers_tested(verdict: _Verdict) -> frozenset[str]:
    """In a `for`, those that are computed with, since `if i == 0` only treats one turn apart."""
    tests = sources(verdict.conditions, verdict.loop)
    if isinstance(verdict.loop, While):
        return tests.names
    return Selection.of([*tests.find(Call), *tests.operations(*_COMPUTING)]).names


@remembered
def _verdicts(program: Program) -> list[_Verdict]:
    found = []
    for node in program.nodes:
        if isinstance(node, _Deed) and (loop := node.innermost_loop):
            verdict = _Verdict(node, loop)
            if verdict.is_of_best or _gathers(program, node) or (_accepts(node) and verdict.conditions.nodes):
                found.append(verdict)
    return found


def _gathers(program: Program, node: Node) -> bool:
    """As `sums.add(a + b)` does, where the set itself tests for repeats."""
    match node:
        case LibraryCall(name="add"):
            return program.containers.is_hash_table(node.receiver.base)
    return False


def _accepts(node: _Deed) -> bool:
    """As `count += 1`, `found = True`, `return` and `good.append(x)` do."""
    match node:
        case Assign():
            return is_increment(node) or node.value.code == "true"
        case Exit():
            return node.keyword != "continue"
    return node.name in library.ADD
