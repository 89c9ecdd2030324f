"""A sliding window: a stretch of the data gains an item at one end, and loses items at the other.

For example:

    for i in range(k, len(items)):
        total += items[i] - items[i - k]
"""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from study.analysis.approaches.shared.chases import chases
from study.analysis.approaches.shared.tables import CountedWrite, Item, is_in_grid, item_at, items_in
from study.analysis.approaches.signs import Clue, Sign, sign
from study.analysis.program import Program
from study.analysis.program.input_output import reads_input
from study.analysis.program.loops import enumerated, own_assignments
from study.analysis.program.values import (
    is_accumulation,
    is_decrement,
    is_increment,
    is_step,
    reads_own_target,
    sources,
)
from study.labels import Label
from study.messages import msg
from study.syntax.tree import Assign, Constant, For, Index, Loop, Name, Node, Operation


class _Term(NamedTuple):
    """An item that a total, or a table of counts, gains or loses."""

    item: Item
    is_gained: bool

    def makes_way_for(self, other: "_Term") -> bool:
        """As `- items[i - k]` does for `+ items[i]`."""
        return not self.is_gained and other.is_gained and other.item.is_another_of(self.item)


def fixed_widths(program: Program) -> Iterator[Sign]:
    """A total or a table of counts that gains one item of a sequence and loses another."""
    for loop in program.loops:
        terms = [(change, term) for change in own_assignments(loop) for term in _terms_of(change, loop)]
        for (losing, old), (gaining, new) in permutations(terms, 2):
            slides = losing.target.base == gaining.target.base and old.makes_way_for(new)
            if slides and not _closes_in(loop) and not _answers_queries(loop):
                yield _sliding_sign(losing)


def _closes_in(loop: Loop) -> bool:
    """As `while left < right` does with `right -= 1`. A window's ends both move the same way."""
    return any(is_decrement(step) and step.target_name in loop.head.names for step in loop.body.find(Assign))


def _answers_queries(loop: Loop) -> bool:
    """Whether a `for` reads at each turn, and its own variable picks no item."""
    picks_item = any(item.key.names & loop.variables.names for item in items_in(loop.body))
    return isinstance(loop, For) and reads_input(loop) and not picks_item


def _terms_of(change: Assign, loop: Loop) -> list[_Term]:
    """Those of `counts[items[i]] -= 1`, or of `total += items[i] - items[i - k]`."""
    if isinstance(change.target, Index) and is_step(change):
        counted = items_in(sources(change.target.position, loop.body))
        moving = [item for item in counted if not isinstance(item.key, Constant | Index)]
        return [_Term(item, is_gained=is_increment(change)) for item in moving]
    if isinstance(change.target, Name) and reads_own_target(change):
        return [*_summed_terms(change.value, change.target.base), *_enumerated_terms(change, loop)]
    return []


def _enumerated_terms(change: Assign, loop: Loop) -> list[_Term]:
    """The `x` of `total += x`, which under `for i, x in enumerate(items)` is `items[i]`."""
    enumeration = enumerated(loop)
    if enumeration and is_accumulation(change) and change.value.mentions(enumeration.item.code):
        return [_Term(Item(enumeration.items.code, enumeration.counter), is_gained=True)]
    return []


def stored_window(write: CountedWrite) -> Sign | None:
    """As in `sums[i] = sums[i - 1] + items[i] - items[i - k]`."""
    if not write.earlier_cells or is_in_grid(write.target):
        return None
    match _summed_terms(write.value, write.table):
        case [one, other] if one.makes_way_for(other) or other.makes_way_for(one):
            return _sliding_sign(write.node)
    return None


def _summed_terms(value: Node, total: str, *, is_gained: bool = True) -> list[_Term]:
    """The items of other lists that a sum adds to the total or takes from it."""
    match value:
        case Operation(operator="+" | "-", operands=(left, right)):
            is_right_gained = is_gained if value.operator == "+" else not is_gained
            return [
                *_summed_terms(left, total, is_gained=is_gained),
                *_summed_terms(right, total, is_gained=is_right_gained),
            ]
    item = item_at(value)
    return [_Term(item, is_gained)] if item and item.sequence != total else []


def _sliding_sign(change: Node) -> Sign:
    return sign(Label.SLIDING_WINDOW, Clue(change, msg("slides a window with {code}", code=change.code)))


def varying_widths(program: Program) -> Iterator[Sign]:
    """The back end follows the front end, and the stretch between them is measured."""
    for chase in chases(program):
        if chase.measures_width:
            yield chase.sign(Label.SLIDING_WINDOW)
