"""Variables that hold the best value so far."""

from study.analysis.program import library
from study.analysis.program.conditions import comparisons_of
from study.analysis.program.input_output import reads_input
from study.analysis.program.loops import loop_variables
from study.analysis.program.values import reads_own_target
from study.syntax.remembering import remembered
from study.syntax.tree import Assign, Loop, Name, Node, OwnCall, Selection


def keeps_best(assign: Assign, loop: Loop) -> bool:
    """As `low = min(low, price)` does, and `if price < low: low = price`."""
    return isinstance(assign.target, Name) and _chooses(assign, loop) and _has_new_candidate(assign, loop)


def _chooses(assign: Assign, loop: Loop) -> bool:
    """Between the value that the variable has and another."""
    if reads_own_target(assign):
        return bool(assign.value.library_calls(library.BEST))
    tests = comparisons_of(assign, within=loop)
    return any(_compares_value(assign.target_name, test) for test in tests)


def _has_new_candidate(assign: Assign, loop: Loop) -> bool:
    """`health = min(health, most)` has none: it only keeps a value within bounds."""
    offered = assign.value.names - {assign.target_name}
    *_, outermost = assign.around(Loop)
    return bool(offered & _changing_variables(outermost) or reads_input(loop) or assign.value.find(OwnCall))


@remembered
def _changing_variables(loop: Loop) -> frozenset[str]:
    """Those that are moved or computed in it. One that is read for each test case stays as it is."""
    computed = {assign.target.base for assign in loop.body.find(Assign) if not reads_input(assign)}
    return loop_variables(loop.find(Loop)) | computed


def _compares_value(variable: str, test: Node) -> bool:
    """And not its size, as `len(text) < width` does."""
    return variable in test.names - Selection.of(test.library_calls(library.SIZE)).names
