"""The small syntax tree that every language is lowered to, so that each rule is written once.

A tree does not change once it is built, so a node remembers what it has worked out about itself.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeGuard, TypeVar

from study.syntax.remembering import remembered_property

N = TypeVar("N", bound="Node")

# A higher tree is an `elif` for every answer, and the cost of reading it grows with the square of its height.
_GREATEST_HEIGHT = 1000
# By a kind of node, it and its subclasses. A look-up here takes half as long as `isinstance` takes to say no.
_CLASSES: defaultdict[type, set[type]] = defaultdict(set)


class Searchable:
    """Some nodes, and the ways to look through them."""

    nodes: Sequence["Node"]
    facts: dict[object, Any]

    def __init_subclass__(cls) -> None:
        for kind in cls.__mro__:
            _CLASSES[kind].add(cls)

    def find(self, kind: type[N]) -> Sequence[N]:
        found: list[Any] | None = self.facts.get(kind)
        if found is None:
            classes = _CLASSES[kind]
            found = self.facts[kind] = [node for node in self.nodes if type(node) in classes]
        return found

    def operations(self, *operators: str) -> list["Operation"]:
        return [operation for operation in self.find(Operation) if operation.operator in operators]

    def library_calls(self, names: Container[str]) -> list["LibraryCall"]:
        return [call for call in self.find(LibraryCall) if call.name in names]

    def contains_any(self, nodes: Iterable["Node"]) -> bool:
        """Whether one of these very nodes is here. For any that is spelled alike, see `mentions`."""
        return any(node in self.nodes for node in nodes)

    def mentions(self, code: str) -> bool:
        return any(node.code == code for node in self.nodes)

    @remembered_property
    def names(self) -> frozenset[str]:
        """The variables."""
        return frozenset([name.name for name in self.find(Name)])

    @property
    def identifiers(self) -> set[str]:
        """The variables, and the names of fields and functions too."""
        return {named.name for named in self.find(Named)}


class Selection(Searchable):
    """Nodes gathered from here and there."""

    def __init__(self, nodes: Iterable["Node"]) -> None:
        self.nodes = list(nodes)
        self.facts = {}

    @classmethod
    def of(cls, scopes: Iterable[Searchable]) -> "Selection":
        nodes: list[Node] = []
        for scope in scopes:
            nodes += scope.nodes
        return cls(nodes)


@dataclass(eq=False)
class Node(Searchable):
    """Its `parts` are the nodes in its fields.

    Its `nodes` are itself and all under it, without the named functions and classes inside. Both are in
    source order.
    """

    line: int

    is_definition = False

    def __post_init__(self) -> None:
        self.facts = {}
        self.parent: Node | None = None
        self.parts = self._parts()
        nodes: list[Node] = [self]
        height = 0
        for part in self.parts:
            part.parent = self
            if not part.is_definition:
                nodes += part.nodes
            if part.height > height:
                height = part.height
        if height >= _GREATEST_HEIGHT:
            raise ValueError("too deep to read")
        self.nodes = nodes
        self.height: int = height + 1

    def _parts(self) -> tuple["Node", ...]:
        return ()

    def with_definitions(self) -> Selection:
        """As `nodes`, with nothing left out."""
        found, waiting = [], [self]
        while waiting:
            node = waiting.pop()
            found.append(node)
            if node.parts:
                waiting += node.parts[::-1]
        return Selection(found)

    def copy(self, change: Callable[["Node"], "Node"] = lambda node: node) -> "Node":
        """A new tree, each node of which has gone through `change`."""
        copies: dict[Node, Node] = {}
        for node in reversed(self.with_definitions().nodes):
            fields = [_copied_field(getattr(node, field), copies) for field in node.__match_args__]
            copies[node] = change(type(node)(*fields))  # type: ignore[arg-type]
        return copies[self]

    def around(self, kind: type[N]) -> list[N]:
        """The enclosing nodes of a kind, innermost first, as far out as the nearest named definition."""
        classes = _CLASSES[kind]
        found: list[Any] = []
        node = self.parent
        while node:
            if type(node) in classes:
                found.append(node)
            node = None if node.is_definition else node.parent
        return found

    @remembered_property
    def innermost_loop(self) -> "Loop | None":
        loops = self.around(Loop)
        return loops[0] if loops else None

    @property
    def guards(self) -> list["Node"]:
        """The conditions that decide whether this node runs. For one in a loop, only those in the loop."""
        branches = self.around(If)
        if loops := self.around(Loop):
            *_, outermost = loops
            outside = outermost.around(If)
            branches = branches[: len(branches) - len(outside)]
        return [branch.condition for branch in branches]

    @remembered_property
    def code(self) -> str:
        """The expression as one might write it. Equal strings mean the same expression."""
        return self._spelled()

    def _spelled(self) -> str:
        return "…"

    @property
    def base(self) -> str:
        """The table in `table[i][j]`. Any other expression is its own base."""
        return self.code

    @property
    def positions(self) -> list["Node"]:
        """The `i` and `j` in `table[i][j]`."""
        return []


def _copied_field(field: object, copies: Mapping[Node, Node]) -> object:
    if isinstance(field, Node):
        return copies[field]
    if isinstance(field, tuple):
        return tuple([copies[part] for part in field])
    return field


def _listed(nodes: Iterable[Node]) -> str:
    return ", ".join([node.code for node in nodes])


class Leaf(Node):
    """Most nodes are leaves, and there is so little to know about one that it is quicker not to remember."""

    parts = ()
    height = 1

    def __post_init__(self) -> None:
        self.facts = {}
        self.parent = None
        self.nodes = (self,)

    def find(self, kind: type[N]) -> Sequence[N]:
        return (self,) if isinstance(self, kind) else ()


@dataclass(eq=False)
class Nothing(Leaf):
    """Stands where a part is left out, such as an `else`."""

    line: int = 0

    def _spelled(self) -> str:
        return ""


@dataclass(eq=False)
class Constant(Leaf):
    text: str

    @property
    def is_string(self) -> bool:
        return self.text.startswith(("'", '"'))

    def _spelled(self) -> str:
        return self.text


@dataclass(eq=False)
class Named(Node):
    name: str


class Name(Leaf, Named):
    """A variable. `self.count` and `this.count` are the variable `count`."""

    def _spelled(self) -> str:
        return self.name


@dataclass(eq=False)
class Field(Named):
    owner: Node

    def _parts(self) -> tuple[Node, ...]:
        return (self.owner,)

    def _spelled(self) -> str:
        return f"{self.owner.code}.{self.name}"


@dataclass(eq=False)
class Index(Node):
    container: Node
    position: Node

    def _parts(self) -> tuple[Node, ...]:
        return self.container, self.position

    @property
    def base(self) -> str:
        return self.container.base

    @property
    def positions(self) -> list[Node]:
        return [*self.container.positions, self.position]

    def _spelled(self) -> str:
        return f"{self.container.code}[{self.position.code}]"


@dataclass(eq=False)
class List(Node):
    """A list, array or tuple that is written out."""

    items: tuple[Node, ...]

    def _parts(self) -> tuple[Node, ...]:
        return self.items

    def _spelled(self) -> str:
        return f"[{_listed(self.items)}]"


@dataclass(eq=False)
class Operation(Node):
    """Operators are spelled as in C. The `left` and `right` of a unary one are both its operand."""

    operator: str
    operands: tuple[Node, ...]

    def _parts(self) -> tuple[Node, ...]:
        return self.operands

    @property
    def left(self) -> Node:
        return next(iter(self.operands), Nothing())

    @property
    def right(self) -> Node:
        return next(reversed(self.operands), Nothing())

    @property
    def is_binary(self) -> bool:
        return len(self.operands) == 2

    @property
    def operand_codes(self) -> list[str]:
        return [operand.code for operand in self.operands]

    def _spelled(self) -> str:
        codes = [f"({part.code})" if isinstance(part, Operation) else part.code for part in self.operands]
        if len(codes) > 1:
            return f" {self.operator} ".join(codes)
        return self.operator + "".join(codes)


@dataclass(eq=False)
class Call(Named):
    receiver: Node
    arguments: tuple[Node, ...]

    def _parts(self) -> tuple[Node, ...]:
        return self.receiver, *self.arguments

    @property
    def has_receiver(self) -> bool:
        return not isinstance(self.receiver, Nothing)

    @property
    def argument_codes(self) -> list[str]:
        return [argument.code for argument in self.arguments]

    @property
    def last_operand(self) -> Node:
        """The `value` in `table.put(key, value)`. With no arguments, the receiver."""
        return next(reversed(self.arguments), self.receiver)

    def _spelled(self) -> str:
        return f"{self.receiver.code}.{self.name}({_listed(self.arguments)})".lstrip(".")


class LibraryCall(Call):
    """Of anything that the program does not define. Constructors, slices and `{}` are such calls too."""

    def turn_out_own(self) -> None:
        """The one change that a tree sees, before any rule does. A new tree would cost far more."""
        self.__class__ = OwnCall  # type: ignore[assignment]
        node: Node | None = self
        while node:
            node.facts.clear()
            node = node.parent


class OwnCall(Call):
    """Of a function or class of the program. Only the whole program can tell, so lowering makes none."""


@dataclass(eq=False)
class Assign(Node):
    """`i++` and `i += 1` are both `i = i + 1`."""

    target: Node
    value: Node

    def _parts(self) -> tuple[Node, ...]:
        return self.target, self.value

    @property
    def target_name(self) -> str:
        return name_of(self.target)

    def _spelled(self) -> str:
        return f"{self.target.code} = {self.value.code}"


@dataclass(eq=False)
class If(Node):
    """A statement or an expression. An arm of a `switch` or a `try` has Nothing for its condition."""

    condition: Node
    then: Node
    otherwise: Node

    def _parts(self) -> tuple[Node, ...]:
        return self.condition, self.then, self.otherwise


@dataclass(eq=False)
class Loop(Node):
    variables: List
    # The condition, or the items that the variables run through.
    head: Node
    body: Node
    # The `i++` of `for (i = 0; i < n; i++)`.
    update: Node

    def _parts(self) -> tuple[Node, ...]:
        return self.variables, self.head, self.body, self.update


class For(Loop):
    """A loop that moves its own variables. Comprehensions and calls such as `forEach` are among them."""


class While(Loop):
    """A loop with only a condition."""


@dataclass(eq=False)
class Exit(Node):
    # return, break or continue.
    keyword: str
    value: Node

    def _parts(self) -> tuple[Node, ...]:
        return (self.value,)


@dataclass(eq=False)
class Block(Node):
    statements: tuple[Node, ...]

    def _parts(self) -> tuple[Node, ...]:
        return self.statements


class Definition(Named):
    """One with no name, such as a lambda, counts as a part of the code around it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.is_definition = bool(self.name)


@dataclass(eq=False)
class Function(Definition):
    parameters: List
    body: Node
    decorators: Node

    def _parts(self) -> tuple[Node, ...]:
        return self.parameters, self.body, self.decorators


@dataclass(eq=False)
class Class(Definition):
    body: Node

    def _parts(self) -> tuple[Node, ...]:
        return (self.body,)


def name_of(node: Node) -> str:
    """Of a variable, field, call or definition. Empty for anything else."""
    return node.name if isinstance(node, Named) else ""


def is_operation(node: Node | None, *operators: str) -> TypeGuard[Operation]:
    return isinstance(node, Operation) and node.operator in operators
