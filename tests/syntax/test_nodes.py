from study.syntax.nodes import descendants
from study.syntax.parsing import Grammar, parse, text_of


def test_descendants_come_in_the_order_of_the_text_at_any_depth():
    deep = b"(" * 5000 + b"b" + b")" * 5000
    root = parse(b"int a = " + deep + b", c;", Grammar("tree_sitter_c"))
    assert [text_of(name) for name in descendants(root, "identifier")] == ["a", "b", "c"]
