"""Where a value comes from, and the small idioms of arithmetic."""

from collections import defaultdict

from study.analysis.program import library
from study.syntax.remembering import remembered
from study.syntax.tree import Assign, Field, For, Name, Node, Operation, Searchable, Selection, is_operation


def sources(value: Searchable, scope: Node) -> Selection:
    """The nodes of an expression, and of whatever its variables are given within the scope.

    After `step = a + b`, the sources of `step * 2` include that `a + b`.
    """
    given = dict(_values_given(scope))
    nodes = list(value.nodes)
    for node in nodes:
        if isinstance(node, Name):
            for earlier in given.pop(node.name, []):
                nodes += earlier.nodes
    return Selection(nodes)


@remembered
def _values_given(scope: Node) -> dict[str, list[Node]]:
    """By variable."""
    given = defaultdict(list)
    for assign in variable_assignments(scope):
        if not _is_loop_update(assign):
            given[assign.target_name].append(assign.value)
    return given


def _is_loop_update(assign: Assign) -> bool:
    """As the `i++` of a `for` is, which only counts, as `range` does."""
    return any(assign in loop.update.nodes for loop in assign.around(For))


@remembered
def variable_assignments(scope: Node) -> list[Assign]:
    """Those to a plain variable, and not to a cell or a field."""
    return [assign for assign in scope.find(Assign) if isinstance(assign.target, Name)]


def links(code: Searchable) -> set[str]:
    """The fields that may lead to another node, as `left` and `next` do and `length` does not."""
    return {field.name for field in code.find(Field)} - library.SIZE


def inputs_of(value: Node) -> frozenset[str]:
    """The variables of an expression, without the `Math` of `Math.floor(x)`, which looks like one."""
    return value.names - {"Math"}


def is_step(assign: Assign) -> bool:
    """As `i += 1` and `i -= 1` are."""
    return is_operation(assign.value, "+", "-") and assign.value.operand_codes == [assign.target.code, "1"]


def is_increment(assign: Assign) -> bool:
    """As `i += 1` is."""
    return is_step(assign) and is_operation(assign.value, "+")


def is_decrement(assign: Assign) -> bool:
    """As `i -= 1` is."""
    return is_step(assign) and is_operation(assign.value, "-")


def is_accumulation(assign: Assign) -> bool:
    """As `total += x` is, and `count += 1` is not."""
    total, value = assign.target_name, assign.value
    return is_operation(value, "+") and total in value.operand_codes and bool(value.names - {total})


def reads_own_target(assign: Assign) -> bool:
    """As `total = total + x` does."""
    return assign.target_name in assign.value.names


def is_halving(operation: Operation) -> bool:
    return (operation.operator, operation.right.code) in (("/", "2"), (">>", "1"))


def is_doubling(operation: Operation) -> bool:
    if operation.operator == "*":
        return operation.is_binary and "2" in operation.operand_codes
    return operation.operator == "<<" and operation.right.code == "1"


def is_parity(operation: Operation) -> bool:
    """As `n % 2` and `n & 1` are."""
    return (operation.operator, operation.right.code) in (("%", "2"), ("&", "1"))


def without_modulus(value: Node) -> Node:
    """The `a + b` of `(a + b) % m`."""
    return value.left if is_operation(value, "%") else value
