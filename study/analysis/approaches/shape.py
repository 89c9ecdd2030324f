"""A digest of a program's lowered tree, which has no layout, dead code, types or names of the author's."""

from study.analysis.program import Program
from study.cache import digest
from study.syntax.tree import Constant, Exit, Field, LibraryCall, Named, Operation


def shape_of(program: Program) -> str:
    words = [
        *[type(node).__name__ for node in program.nodes],
        *[constant.text.replace("'", '"') for constant in program.find(Constant)],
        *[operation.operator for operation in program.find(Operation)],
        *[leave.keyword for leave in program.find(Exit)],
    ]
    sizes = [len(node.nodes) for node in program.nodes]
    return digest("\0".join(words).encode(errors="backslashreplace"), sizes, _names(program))


def _names(program: Program) -> list[str | int]:
    """One that the author chose is known by the order in which it first appears."""
    numbers: dict[str, int] = {}
    return [
        node.name if isinstance(node, (LibraryCall, Field)) else numbers.setdefault(node.name, len(numbers))
        for node in program.find(Named)
    ]
