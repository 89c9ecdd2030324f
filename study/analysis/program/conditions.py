"""What must hold for a piece of code to run."""

from study.syntax.remembering import remembered
from study.syntax.tree import Block, Exit, If, Loop, Node, Operation, Searchable, Selection

COMPARISONS = ("<", ">", "<=", ">=")


def conditions_of(node: Node, *, within: Node | None = None) -> Selection:
    """Those of each `if` around it, and of each earlier `if ...: continue` that would skip it.

    The search ends at `within`, or else at the outermost loop or at the function.
    """
    edge = within or next(reversed(node.around(Loop)), None)
    found = []
    while node is not edge and not node.is_definition and (parent := node.parent):
        found += _conditions_in(parent, node)
        node = parent
    return Selection.of(found)


def _conditions_in(parent: Node, part: Node) -> list[Node]:
    if isinstance(parent, If) and part is not parent.condition:
        return [parent.condition]
    if isinstance(parent, Block):
        place = parent.statements.index(part)
        return [condition for earlier, condition in _ways_out(parent).items() if earlier < place]
    return []


@remembered
def _ways_out(block: Block) -> dict[int, Node]:
    """By its place among the statements, the condition of each `if` that skips the rest."""
    return {
        place: statement.condition
        for place, statement in enumerate(block.statements)
        if isinstance(statement, If) and _leaves(statement.then)
    }


def _leaves(branch: Node) -> bool:
    last = branch.statements[-1] if isinstance(branch, Block) else branch
    return isinstance(last, Exit)


def comparisons_of(node: Node, *, within: Node | None = None) -> list[Operation]:
    """Each `a < b` and the like among its conditions."""
    return conditions_of(node, within=within).operations(*COMPARISONS)


def branch_conditions(scope: Searchable) -> Selection:
    """Those of every `if` in a scope."""
    return Selection.of(branch.condition for branch in scope.find(If))


def exits(scope: Searchable, keyword: str) -> list[Exit]:
    """Each `return`, each `break` or each `continue`."""
    return [leave for leave in scope.find(Exit) if leave.keyword == keyword]
