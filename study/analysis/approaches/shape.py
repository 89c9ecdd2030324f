"""A digest of a program's lowered tree, which has no layout, dead code, types or names of the author's."""

from study.analysis.program import Program
from study.cache import digest
from study.syntax.tree import Constant, Definition, Exit, Name, Node, Operation, OwnCall, name_of

_NAMED_BY_THE_AUTHOR = (Name, OwnCall, Definition)


def shape_of(program: Program) -> str:
    numbers: dict[str, str] = {}
    outline = []
    for node in program.nodes:
        if isinstance(node, _NAMED_BY_THE_AUTHOR):
            # Such a name is known by the order in which it first appears.
            wording = numbers.setdefault(node.name, str(len(numbers)))
            size = len(node.parts)
        else:
            wording = _wording(node)
            size = len([part for part in node.parts if not part.is_definition]) if node.parts else 0
        outline.append(f"{type(node).__name__} {size} {wording}")
    return digest("\0".join(outline).encode(errors="backslashreplace"))


def _wording(node: Node) -> str:
    match node:
        case Constant():
            return node.text.replace("'", '"')
        case Operation():
            return node.operator
        case Exit():
            return node.keyword
    return name_of(node)
