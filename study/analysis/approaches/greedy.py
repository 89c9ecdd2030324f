"""Greedy: each step takes what is best for now, and no choice is gone back on.

For example:

    for start, end in sorted(meetings, key=by_end):
        if start >= free:
            count, free = count + 1, end
"""

from collections.abc import Iterator

from study.analysis.approaches.shared.bests import keeps_best
from study.analysis.approaches.shared.tables import cell_assignments, compared_items, writes
from study.analysis.approaches.signs import Clue, Sign, hint, sign
from study.analysis.program import Program, library
from study.analysis.program.conditions import COMPARISONS, branch_conditions, comparisons_of, exits
from study.analysis.program.loops import bounds_of, own_assignments, updates
from study.analysis.program.nesting import depth
from study.analysis.program.values import (
    is_accumulation,
    is_increment,
    is_step,
    reads_own_target,
    sources,
    variable_assignments,
)
from study.labels import Label, Strength
from study.messages import msg
from study.syntax.remembering import remembered
from study.syntax.tree import (
    Assign,
    Constant,
    For,
    Function,
    If,
    LibraryCall,
    Loop,
    Node,
    Operation,
    Selection,
    While,
    is_operation,
)


def sorted_passes(program: Program) -> Iterator[Sign]:
    """After a sort, a pass takes items by what it has taken so far."""
    for sort in program.library_calls(library.SORT):
        for loop in program.working_loops:
            if _goes_through_sorted(loop, sort) and (taking := _taking(program, loop)):
                yield sign(
                    Label.GREEDY,
                    Clue(sort, msg("sorts with {function}", function=sort.name)),
                    Clue(taking, msg("takes items in that order with {code}", code=taking.code)),
                )


def _goes_through_sorted(loop: Loop, sort: LibraryCall) -> bool:
    """Whether it comes after the sort, and uses what was sorted or the variable that was given it."""
    given = {sort.parent.target.base} if isinstance(sort.parent, Assign) else set()
    is_before = loop.around(Function) == sort.around(Function) and loop.line < sort.line
    return not is_before and bool(loop.names & (sort.names | given))


def _taking(program: Program, loop: Loop) -> Node | None:
    if use := _first_fit(loop):
        return use
    return next(_updates_in_order(loop), None) if _is_single_pass(program, loop) else None


def _first_fit(loop: Loop) -> Node | None:
    """Where an inner search uses up the first item that is large enough."""
    for branch in filter(_ends_inner_search, loop.body.find(If)):
        overwrites = [write.node for write in cell_assignments(branch.then)]
        return next(iter([*branch.then.library_calls(library.REMOVE), *overwrites]), None)
    return None


def _ends_inner_search(branch: If) -> bool:
    """As `if size >= need: ...; break` does in the inner of two loops."""
    is_nested = len(branch.around(Loop)) > 1
    return is_nested and bool(branch.condition.operations(*COMPARISONS) and exits(branch.then, "break"))


def _updates_in_order(loop: Loop) -> Iterator[Assign]:
    """Those whose outcome depends on the order of the items."""
    for assigns in updates(loop).values():
        for assign in assigns:
            if _is_ordered_total(assign, loop) or _steers_later_turns(assign, loop):
                yield assign


def _is_ordered_total(assign: Assign, loop: Loop) -> bool:
    """As `total += rank * item` is."""
    return is_accumulation(assign) and not _is_plain_total(assign, loop)


def _is_plain_total(assign: Assign, loop: Loop) -> bool:
    """As `for item in items: total += item` is, to which the order makes no difference."""
    is_alone = loop.body.find(Assign) == [assign] and not loop.body.find(If)
    counts_all = isinstance(loop, For) and not loop.head.operations("+", "-", "/")
    return is_alone and counts_all and assign.value.find(Operation) == [assign.value]


def _steers_later_turns(assign: Assign, loop: Loop) -> bool:
    """As `free = end` does under `if start >= free`."""
    inner_heads = [inner.head for inner in loop.body.find(While)]
    if not assign.guards and not inner_heads:
        return False
    tests = Selection.of([branch_conditions(loop.body), *inner_heads]).operations(*COMPARISONS)
    return assign.target_name in sources(Selection.of(tests), loop).names


def running_bests(program: Program) -> Iterator[Sign]:
    """The best so far, such as the lowest price or the furthest reach, decides each next step."""
    for loop in _single_passes(program):
        for best in own_assignments(loop):
            if keeps_best(best, loop) and _is_acted_on(best.target_name, loop):
                text = msg("goes by the best so far, with {code}", code=best.code)
                yield sign(Label.GREEDY, Clue(best, text))


def _is_acted_on(best: str, loop: Loop) -> bool:
    """A plain maximum is only kept."""
    others = [assign for assign in variable_assignments(loop.body) if assign.target_name != best]
    return _goes_into_result(best, others, loop) or _decides_a_step(best, others, loop)


def _goes_into_result(best: str, others: list[Assign], loop: Loop) -> bool:
    """As `low` does in `profit = max(profit, price - low)`."""
    results = [other for other in others if reads_own_target(other) or keeps_best(other, loop)]
    return any(best in sources(result.value, loop.body).names for result in results)


def _decides_a_step(best: str, others: list[Assign], loop: Loop) -> bool:
    """A count, a return or an addition to a list, as `reach` does in `if i > reach: return False`."""
    additions = [write.node for write in writes(loop.body) if not write.is_assignment]
    steps = [*filter(reads_own_target, others), *exits(loop, "return"), *additions]
    return any(best in test.names for step in steps for test in comparisons_of(step, within=loop))


def nearest_goals(program: Program) -> Iterator[Sign]:
    """Going backwards, the goal moves to any place that reaches it: `if i + jumps[i] >= goal: goal = i`."""
    for loop in program.find(For):
        for move in own_assignments(loop):
            if move.value.code in loop.variables.names and _is_within_reach(move, loop):
                yield sign(
                    Label.GREEDY, Clue(move, msg("goes by the best so far, with {code}", code=move.code))
                )


def _is_within_reach(move: Assign, loop: Loop) -> bool:
    tests = comparisons_of(move, within=loop)
    return any(move.target.code in test.operand_codes and test.operations("+") for test in tests)


def largest_first(program: Program) -> Iterator[Sign]:
    """As in making change: `count += amount // coin`, and `amount %= coin`."""
    for loop in program.loops:
        for assign in variable_assignments(loop.body):
            if _keeps_remainder(assign, loop):
                text = msg("takes as many as fit, leaving {code}", code=assign.value.code)
                yield sign(Label.GREEDY, Clue(assign, text))


def _keeps_remainder(assign: Assign, loop: Loop) -> bool:
    """Of a division by the loop's item, whose quotient is used too."""
    rest = assign.value
    if not is_operation(rest, "%") or rest.left.code != assign.target_name:
        return False
    is_divided = any(division.operand_codes == rest.operand_codes for division in loop.operations("/"))
    return is_divided and bool(rest.right.names & loop.variables.names)


def repairs(program: Program) -> Iterator[Sign]:
    """Wherever a cell differs from its goal, it is flipped at once, and that is counted."""
    for branch in program.find(If):
        test, loop = branch.condition, branch.innermost_loop
        if loop and _compares_with_goal(test) and _counts(loop) and _rewrites_a_side(program, loop, test):
            text = msg("mends each mismatch as it comes, by testing {condition}", condition=test.code)
            yield sign(Label.GREEDY, Clue(branch, text)).with_strength(Strength.METHOD)


def _compares_with_goal(test: Node) -> bool:
    """As `lamps[i] != goal[i]` does."""
    if not is_operation(test, "!=", "==") or not (sides := compared_items(test)):
        return False
    cell, goal = sides
    return cell.key.code == goal.key.code and cell.sequence != goal.sequence


def _rewrites_a_side(program: Program, loop: Loop, test: Node) -> bool:
    tables = {side.base for side in test.parts}
    return any(write.table in tables for write in cell_assignments(program.reach(loop.body)))


def longest_jumps(program: Program) -> Iterator[Sign]:
    """From the furthest place in reach backwards, the first that will do is taken."""
    for loop in filter(_is_search_from_far_end, program.find(For)):
        for jump in variable_assignments(loop.body):
            if jump.target_name in bounds_of(loop).names and jump.value.names & loop.variables.names:
                yield sign(Label.GREEDY, Clue(jump, msg("goes as far as it can with {code}", code=jump.code)))


def _is_search_from_far_end(loop: For) -> bool:
    """As an inner `for to in range(here + reach, here, -1)` with a `break` is."""
    is_inner_search = loop.innermost_loop and exits(loop, "break")
    return bool(is_inner_search and (loop.head.mentions("-1") or loop.update.operations("-")))


def shortfalls(program: Program) -> Iterator[Sign]:
    """Only what is missing is added, as in `if need > have: bought += need - have`."""
    for loop in _single_passes(program):
        for total in variable_assignments(loop.body):
            if is_accumulation(total) and _adds_tested_gap(total, loop):
                text = msg("adds only what is missing with {code}", code=total.code)
                yield sign(Label.GREEDY, Clue(total, text))


def _adds_tested_gap(total: Assign, loop: Loop) -> bool:
    compared = [set(test.operand_codes) for test in comparisons_of(total, within=loop)]
    gaps = sources(total.value, loop.body).operations("-")
    return any(set(gap.operand_codes) in compared and gap.right.names for gap in gaps)


def counted_takings(program: Program) -> Iterator[Sign]:
    """As in `while amount >= 5: amount -= 5; count += 1`."""
    for loop in filter(_counts, program.find(While)):
        for assign in variable_assignments(loop.body):
            if assign.target_name in loop.head.names and _takes_fixed_amount(assign):
                text = msg("takes off a fixed amount at a time with {code}", code=assign.code)
                yield hint(Label.GREEDY, Clue(assign, text))


def _takes_fixed_amount(assign: Assign) -> bool:
    """As `amount -= 5` does. `amount -= 1` only counts down."""
    match assign.value:
        case Operation(operator="-", right=Constant()):
            return reads_own_target(assign) and not is_step(assign)
    return False


def best_removed(program: Program) -> Iterator[Sign]:
    """As `items.remove(min(items))` is, again and again."""
    for loop in program.loops:
        for removal in loop.body.library_calls(library.REMOVE):
            items = removal.receiver.code
            bests = sources(removal, loop).library_calls(library.BEST)
            if any(best.argument_codes == [items] for best in bests):
                yield sign(Label.GREEDY, Clue(removal, msg("takes the best of {container}", container=items)))


@remembered
def _single_passes(program: Program) -> list[Loop]:
    return [loop for loop in program.working_loops if _is_single_pass(program, loop)]


def _is_single_pass(program: Program, loop: Loop) -> bool:
    """Whether no other loop and no recursion repeats it."""
    return depth(program, loop) == 1


def _counts(loop: Loop) -> bool:
    """Whether its body has a `count += 1`."""
    return any(map(is_increment, variable_assignments(loop.body)))
