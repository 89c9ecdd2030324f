import dataclasses
from typing import get_origin

import pytest

from study.syntax import tree as tree_module
from study.syntax.tree import (
    Assign,
    Block,
    Constant,
    For,
    Function,
    If,
    Index,
    LibraryCall,
    List,
    Loop,
    Name,
    Node,
    Nothing,
    Operation,
    OwnCall,
)

KINDS = [kind for kind in vars(tree_module).values() if isinstance(kind, type) and issubclass(kind, Node)]


def name(word):
    return Name(1, word)


def assign(variable):
    return Assign(1, name(variable), Constant(1, "0"))


def when(condition, then):
    return If(1, name(condition), then, otherwise=Nothing())


def loop(body):
    return For(1, List(1, (name("item"),)), name("items"), body, update=Nothing())


def function(called, body):
    return Function(1, called, List(1, ()), body, decorators=Nothing())


def test_nodes_are_found_by_class_in_source_order():
    tree = Block(1, (assign("a"), loop(assign("b")), assign("c")))
    assert [found.target_name for found in tree.find(Assign)] == ["a", "b", "c"]
    assert [type(found) for found in tree.find(Loop)] == [For]


def test_a_search_enters_a_lambda_but_not_a_named_function():
    tree = Block(1, (function("", name("in_lambda")), function("helper", name("in_helper"))))
    assert tree.names == {"in_lambda"}
    assert tree.with_definitions().names == {"in_lambda", "in_helper"}


def test_what_is_around_a_node_ends_at_its_function():
    statement = assign("a")
    inner = loop(statement)
    loop(function("helper", inner))
    assert statement.around(Loop) == [inner]


def test_the_guards_of_a_node_in_a_loop_are_those_in_the_loop():
    statement = assign("a")
    repeated = loop(when("inside", statement))
    when("outside", repeated)
    assert [guard.code for guard in statement.guards] == ["inside"]
    assert [guard.code for guard in repeated.guards] == ["outside"]


def test_code_keeps_the_order_of_operations():
    total = Operation(1, "+", (name("a"), name("b")))
    assert Operation(1, "*", (total, Operation(1, "-", (name("c"),)))).code == "(a + b) * (-c)"


def test_a_cell_has_a_base_and_positions():
    cell = Index(1, Index(1, name("table"), name("i")), name("j"))
    assert cell.base == "table"
    assert [position.code for position in cell.positions] == ["i", "j"]


def test_a_changed_copy_leaves_the_original_alone():
    original = assign("a")
    copy = original.copy(lambda node: name("b") if isinstance(node, Name) else node)
    assert (original.code, copy.code) == ("a = 0", "b = 0")
    assert original.value.parent is original
    assert copy.value.parent is copy


def test_a_call_that_turns_out_own_is_found_as_that_from_above():
    call = LibraryCall(1, "helper", Nothing(), ())
    tree = Block(1, (assign("a"), Assign(1, name("b"), call)))
    assert (tree.find(LibraryCall), tree.find(OwnCall)) == ([call], [])
    call.turn_out_own()
    assert (tree.find(LibraryCall), tree.find(OwnCall)) == ([], [call])


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_the_parts_are_all_the_nodes_in_the_fields(kind):
    values, parts = [], []
    for field in dataclasses.fields(kind):
        if field.type in (int, str):
            values.append(field.type())
        else:
            parts.append(name(field.name))
            values.append((parts[-1],) if get_origin(field.type) is tuple else parts[-1])
    assert list(kind(*values).parts) == parts
