"""Lists, trees and graphs: between the forms that the sites show, and tables of nodes with links."""

import graphlib
from typing import Any, NamedTuple

from study.calling import kinds
from study.calling.faults import BadResult, BadTest
from study.messages import msg

NO_NODE = -1
_LINKS_PER_NODE = {kinds.LIST_NODE: 1, kinds.TREE_NODE: 2}
# A few dozen nodes that share their subtrees unfold into billions.
_MOST_PLACES = 5_000_000
_HAS_CYCLE = {
    kinds.LIST_NODE: msg("the returned list has a cycle: the node {last} leads back to the node {earlier}"),
    kinds.TREE_NODE: msg("the returned tree has a cycle: the node {last} leads back to the node {earlier}"),
}


class Nodes(NamedTuple):
    """The first is the head or the root. A link is another node's position, or NO_NODE."""

    values: list[Any]
    links: list[list[int]]


def from_shown(kind: str, shown: Any) -> Nodes:
    items = [] if shown is None else shown
    if not isinstance(items, list):
        raise BadTest(msg("a {type} is written as a list, such as [1, 2, 3]", type=kind))
    return _from_neighbours(items) if kind == kinds.GRAPH_NODE else _from_level_order(items, kind)


def _from_level_order(items: list[Any], kind: str) -> Nodes:
    width = _LINKS_PER_NODE[kind]
    values: list[Any] = []
    places = []
    for item in items:
        places.append(NO_NODE if item is None else len(values))
        if item is not None:
            values.append(item)
    # Each node's children follow those of the node before it, and gaps at the end are left out.
    children = places[1:] + [NO_NODE] * (width * len(values))
    return Nodes(values, [children[width * node : width * (node + 1)] for node in range(len(values))])


def _from_neighbours(rows: list[Any]) -> Nodes:
    numbers = range(1, len(rows) + 1)
    if not all(isinstance(row, list) and all(number in numbers for number in row) for row in rows):
        raise BadTest(msg("a graph is written as each node's neighbours, counted from 1: [[2], [1]]"))
    return Nodes(list(numbers), [[number - 1 for number in row] for row in rows])


def with_cycle(nodes: Nodes, position: Any) -> Nodes:
    """The list with its tail linked back to the node at `position`, or as it is for -1."""
    if type(position) is not int or not NO_NODE <= position < len(nodes.values):
        raise BadTest(msg("the cycle's position {position} is not in the list, nor -1", position=position))
    return Nodes(nodes.values, [*nodes.links[:-1], [position]]) if nodes.values else nodes


def position_of(nodes: Nodes, value: Any) -> int:
    if nodes.values.count(value) != 1:
        raise BadTest(msg("{value} must be the value of exactly one node", value=value))
    return nodes.values.index(value)


def to_shown(kind: str, nodes: Nodes) -> list[Any]:
    if kind == kinds.GRAPH_NODE:
        return _neighbours(nodes)
    _refuse_cycle(kind, nodes)
    return _level_order(nodes)


def _refuse_cycle(kind: str, nodes: Nodes) -> None:
    """Two links to one node are no cycle: the sites accept a tree that shares a subtree."""
    children = {node: [link for link in links if link != NO_NODE] for node, links in enumerate(nodes.links)}
    try:
        graphlib.TopologicalSorter(children).prepare()
    except graphlib.CycleError as error:
        _, cycle = error.args
        earlier = min(cycle)
        last = next(node for node in cycle if earlier in children[node])
        raise BadResult(
            _HAS_CYCLE[kind].filled(last=nodes.values[last], earlier=nodes.values[earlier])
        ) from None


def _level_order(nodes: Nodes) -> list[Any]:
    places = [0] if nodes.values else []
    for place in places:
        if place != NO_NODE:
            places += nodes.links[place]
        if len(places) > _MOST_PLACES:
            raise BadResult(msg("the returned tree is too large to be right"))
    while places and places[-1] == NO_NODE:
        places.pop()
    return [None if place == NO_NODE else nodes.values[place] for place in places]


def _neighbours(nodes: Nodes) -> list[Any]:
    by_value = dict(zip(nodes.values, nodes.links, strict=True))
    if len(by_value) < len(nodes.values):
        raise BadResult(msg("the returned graph has several nodes with one value: copy each node only once"))
    has_gap = any(NO_NODE in links for links in nodes.links)
    if has_gap or by_value.keys() != set(range(1, len(by_value) + 1)):
        raise BadResult(msg("the returned graph lacks some nodes, or has nodes with other values"))
    return [[nodes.values[link] for link in by_value[value]] for value in sorted(by_value)]
