"""Moving about a grid."""

from study.analysis.program import Program
from study.syntax.remembering import remembered
from study.syntax.tree import Assign, Constant, List, Node

# A step to a neighbour, or a knight's.
_STEP_SIZES = frozenset({"0", "1", "2"})
# Two numbers are more often a pair of first values.
_FEWEST_STEPS = 3


@remembered
def direction_tables(program: Program) -> set[str]:
    """Such as `dx = [0, 1, 0, -1]`."""
    return {assign.target.base for assign in program.find(Assign) if _lists_steps(assign.value)}


def _lists_steps(value: Node) -> bool:
    if not value.find(List) or value.names:
        return False
    sizes = [constant.text for constant in value.find(Constant) if constant.text.isdecimal()]
    return value.mentions("-1") and len(sizes) >= _FEWEST_STEPS and _STEP_SIZES.issuperset(sizes)
