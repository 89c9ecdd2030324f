"""Values as a driver reads and writes them: one JSON value a line.

Most are as the site shows them. Nodes differ:

- A driver keeps every node that it makes in one table. It is given `[values, links, first]`, adds a node
  for each value, links each to the nodes at those positions of the table, and passes the one at `first`.
  -1 is no node.
- It writes `{"values": […], "links": […], "given": N}` for all that it can reach from a node, that node
  first. N of them are from its table. No node is `null`.
"""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from study.calling import kinds, nodes
from study.calling.faults import BadResult, BadTest
from study.calling.nodes import NO_NODE, Nodes
from study.calling.signature import Signature
from study.messages import msg

_UINT32_VALUES = 1 << 32
_SMALLEST_INT32 = -(1 << 31)
_NOT_AS_SHOWN = (*kinds.NODES, *kinds.REFERENCES)


def dumped(value: Any) -> bytes:
    """With no spaces, and no escape that a driver's few lines of parser would have to know."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


class _Made(NamedTuple):
    kind: str
    nodes: Nodes
    # Where its first node is in the driver's table.
    start: int


class Arguments:
    """Spells the arguments of all the calls in one run, and follows the driver's table of nodes."""

    def __init__(self) -> None:
        self._made: list[_Made] = []
        self._table_size = 0

    def of_call(self, signature: Signature, values: Sequence[Any]) -> list[bytes]:
        if len(values) != len(signature.parameters):
            wanted = len(signature.parameters)
            raise BadTest(msg("{name} takes {count} argument(s)", name=signature.name, count=wanted))
        self._made = []
        lines = []
        for position, kind in enumerate(signature.kinds):
            if signature.kinds[position + 1 : position + 2] == (kinds.CYCLE,):
                looped = nodes.with_cycle(nodes.from_shown(kind, values[position]), values[position + 1])
                lines.append(dumped(self._new_nodes(kind, looped)))
            elif kind != kinds.CYCLE:
                lines.append(dumped(self._spelt(kind, values[position])))
        return lines

    def _spelt(self, kind: str, value: Any) -> Any:
        if kinds.base_of(kind) not in _NOT_AS_SHOWN:
            return value
        if kind in kinds.NODES:
            return self._new_nodes(kind, nodes.from_shown(kind, value))
        if kind in kinds.REFERENCES:
            return self._earlier_node(kinds.REFERENCES[kind], value)
        if not isinstance(value, list):
            raise BadTest(msg("a {type} is written as a list, such as [1, 2, 3]", type=kind))
        return [self._spelt(kinds.element_of(kind), item) for item in value]

    def _new_nodes(self, kind: str, new: Nodes) -> Any:
        start = self._table_size
        self._table_size += len(new.values)
        self._made.append(_Made(kind, new, start))
        links = [[link if link == NO_NODE else start + link for link in links] for links in new.links]
        return [new.values, links, start if new.values else NO_NODE]

    def _earlier_node(self, kind: str, value: Any) -> Any:
        whole = next(made for made in self._made if made.kind == kind)
        return [[], [], NO_NODE if value is None else whole.start + nodes.position_of(whole.nodes, value)]


def shown(kind: str, reply: bytes, *, wraps_integers: bool) -> bytes:
    """A driver's reply as the site would show it. Most need no parsing, and may be megabytes long."""
    base = kinds.base_of(kind)
    if base in _NOT_AS_SHOWN or (base == kinds.UINT32 and wraps_integers):
        try:
            return dumped(_shown(kind, json.loads(reply)))
        except (ValueError, TypeError, LookupError, RecursionError):
            raise BadResult(
                msg("returns something that is no {type}", type=kinds.as_declared(kind))
            ) from None
    return reply


def _as_printed(node_value: Any) -> Any:
    """LeetCode prints a node's value without quotes, so "7" passes there for 7."""
    is_digits = isinstance(node_value, str) and re.fullmatch(r"-?[1-9][0-9]*|0", node_value)
    return int(node_value) if is_digits else node_value


def _shown(kind: str, value: Any) -> Any:
    if kinds.depth_of(kind):
        is_list = isinstance(value, list)
        return [_shown(kinds.element_of(kind), item) for item in value] if is_list else value
    if kind == kinds.UINT32:
        is_negative_int32 = isinstance(value, int) and _SMALLEST_INT32 <= value < 0
        return value + _UINT32_VALUES if is_negative_int32 else value
    if value is None:
        return None if kind in kinds.REFERENCES else []
    reached = Nodes(list(map(_as_printed, value["values"])), value["links"])
    if kind in kinds.REFERENCES:
        return reached.values[0]
    if kind == kinds.GRAPH_NODE and value["given"]:
        raise BadResult(msg("the returned graph is no copy: it holds nodes of the one that was given"))
    return nodes.to_shown(kind, reached)
