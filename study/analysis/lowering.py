"""From any of the seven grammars to the shared tree. Most node types mean the same in all of them."""

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias

from study.analysis.parsing import text_of
from study.analysis.tree import Kind, Node

if TYPE_CHECKING:
    import tree_sitter

Syntax: TypeAlias = "tree_sitter.Node"
Handler: TypeAlias = Callable[[Syntax], Node]

_HANDLERS: dict[str, Handler] = {}
_DROPPED = re.compile(
    r".*comment|.*_type|type_\w+|import.*|package.*|preproc_(def|function_def|include|call)|using_\w+|modifiers|(alias|interface)_declaration|(global|nonlocal|pass|empty)_statement|template_\w+_list"
)
_CONSTANT = re.compile(
    r"\w+_literal|number|integer|float|string|concatenated_string|true|false|none|null|undefined|regex"
)
_FALSE = ("0", "false", "none", "null")
_SPELLINGS = {
    "and": "&&",
    "or": "||",
    "not": "!",
    "===": "==",
    "!==": "!=",
    "is": "==",
    "is not": "!=",
    "//": "/",
    ">>>": ">>",
    "not in": "in",
    "!in": "in",
}
_KOTLIN_INFIX = {
    "and": "&",
    "or": "|",
    "xor": "^",
    "shl": "<<",
    "shr": ">>",
    "ushr": ">>",
    "rem": "%",
    "mod": "%",
}
_ITERATING = (
    "forEach",
    "forEachIndexed",
    "repeat",
    "map",
    "mapIndexed",
    "filter",
    "reduce",
    "fold",
    "some",
    "every",
    "sumOf",
)
_SELF = ("self", "this", "cls")


def _handles(types: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _HANDLERS.update(dict.fromkeys(types.split(), handler))
        return handler

    return register


def _children(syntax: Syntax) -> list[Syntax]:
    return [child for child in syntax.named_children if not _DROPPED.fullmatch(child.type)]


def _field(syntax: Syntax, *names: str) -> "Syntax | None":
    return next(filter(None, map(syntax.child_by_field_name, names)), None)


def _child(syntax: Syntax, *types: str) -> "Syntax | None":
    return next((child for child in syntax.named_children if child.type in types), None)


def _operator(syntax: Syntax) -> str:
    return next((child.type for child in syntax.children if not child.is_named), "")


def _make(kind: Kind, at: Syntax, text: str = "", *parts: Node) -> Node:
    return Node(kind, at.start_point[0] + 1, text, parts)


def _nothing() -> Node:
    return Node("nothing", 0)


def _copy(node: Node) -> Node:
    return Node(node.kind, node.line, node.text, tuple(map(_copy, node.parts)))


def lower(syntax: "Syntax | None") -> Node:
    if not syntax:
        return _nothing()
    if handler := _HANDLERS.get(syntax.type):
        return handler(syntax)
    if _CONSTANT.fullmatch(syntax.type) and not _child(syntax, "interpolation"):
        written = text_of(syntax)
        return _make("constant", syntax, written if written[-1:] in "\"'" else written.lower())
    return _block(syntax, map(lower, _children(syntax)))


def _block(at: Syntax, nodes: Iterable[Node]) -> Node:
    """Flattened, and without the statements that follow an exit."""
    parts: list[Node] = []
    for node in nodes:
        has_ended = any(part.kind == "exit" for part in parts[-1:])
        if node.is_definition:
            parts.insert(len(parts) - has_ended, node)
        elif node.kind != "nothing" and not has_ended:
            parts += node.parts if node.kind == "block" else [node]
    return parts[0] if len(parts) == 1 else _make("block" if parts else "nothing", at, "", *parts)


@_handles(
    "case_statement case_clause switch_case switch_default switch_block_statement_group switch_rule when_entry except_clause catch_clause labeled_statement"
)
def _arm(syntax: Syntax) -> Node:
    """It may or may not run, so an exit inside it does not end what follows."""
    return _make("if", syntax, "", _nothing(), _block(syntax, map(lower, _children(syntax))), _nothing())


@_handles("try_statement")
def _try(syntax: Syntax) -> Node:
    return _block(syntax, map(_arm, _children(syntax)))


@_handles(
    "identifier field_identifier property_identifier shorthand_property_identifier shorthand_property_identifier_pattern this this_expression"
)
def _name(syntax: Syntax) -> Node:
    word = text_of(syntax)
    if word in ("break", "continue"):
        return _make("exit", syntax, word, _nothing())
    return _make("constant" if word in ("true", "false", "null") else "name", syntax, word)


@_handles("qualified_identifier template_function template_method")
def _qualified(syntax: Syntax) -> Node:
    return lower(_field(syntax, "name"))


@_handles("attribute field_expression field_access member_expression navigation_expression")
def _member(syntax: Syntax) -> Node:
    owner, name = lower(syntax.named_children[0]), text_of(syntax.named_children[-1]).partition("<")[0]
    # Kotlin's grammar reads `!queue.isEmpty()` as a member of `!queue`.
    owner = owner[0] if owner.is_op("!") else owner
    return _make("name", syntax, name) if str(owner) in _SELF else _make("field", syntax, name, owner)


@_handles("subscript subscript_expression array_access index_expression")
def _index(syntax: Syntax) -> Node:
    base, *positions = map(lower, _children(syntax))
    if _child(syntax, "slice"):
        return _make("library", syntax, "slice", base, *positions)
    return _make("index", syntax, "", base, _block(syntax, positions))


@_handles(
    "binary_operator boolean_operator comparison_operator not_operator unary_operator binary_expression in_expression range_expression unary_expression update_expression"
)
def _operation(syntax: Syntax) -> Node:
    operator, operands = _operator(syntax), [lower(child) for child in _children(syntax)]
    if operator in ("++", "--"):
        return _assignment(syntax, operands[0], _make("constant", syntax, "1"), operator[0])
    return (
        operands[0]
        if operator == "!!"
        else _make("op", syntax, _SPELLINGS.get(operator, operator), *operands)
    )


@_handles("infix_expression")
def _infix(syntax: Syntax) -> Node:
    left, word, right = map(lower, _children(syntax))
    return _make("op", syntax, _KOTLIN_INFIX.get(word.text, word.text), left, right)


@_handles(
    "list tuple pattern_list tuple_pattern list_pattern expression_list array array_pattern initializer_list array_initializer multi_variable_declaration structured_binding_declarator"
)
def _list(syntax: Syntax) -> Node:
    return _make("list", syntax, "", *map(lower, _children(syntax)))


@_handles("dictionary set object")
def _hash_literal(syntax: Syntax) -> Node:
    return _make("library", syntax, "{}", _nothing(), *map(lower, _children(syntax)))


@_handles("keyword_argument pair")
def _value_only(syntax: Syntax) -> Node:
    return lower(_field(syntax, "value"))


def _assignment(at: Syntax, target: Node, value: Node, operator: str = "") -> Node:
    if operator:
        value = _make("op", at, _SPELLINGS.get(operator, operator), _copy(target), value)
    if target.kind == "name" and value.kind == "function":
        return _make("function", at, target.text, *value.parts)
    if target.kind == "list":
        paired = value.kind == "list" and len(value.parts) == len(target.parts)
        values = value.parts if paired else [_copy(value) for _ in target.parts]
        return _block(at, (_assignment(at, *pair) for pair in zip(target.parts, values, strict=True)))
    return _make("assign", at, "", target, value)


@_handles(
    "assignment augmented_assignment assignment_expression augmented_assignment_expression named_expression"
)
def _assign(syntax: Syntax) -> Node:
    target, value = lower(_field(syntax, "left", "name")), lower(_field(syntax, "right", "value"))
    return _assignment(syntax, target, value, _operator(syntax).strip(":="))


def _type_name(syntax: "Syntax | None") -> str:
    return re.split(r"\W+", text_of(syntax).partition("<")[0].strip())[-1]


def _declared(syntax: "Syntax | None") -> Node:
    """The name inside a declarator such as `*grid[10]`, or inside a parameter."""
    while (
        syntax
        and syntax.type not in ("identifier", "field_identifier")
        and not re.search("(array|tuple)_pattern|binding|multi_", syntax.type)
    ):
        syntax = _field(syntax, "declarator", "name", "pattern", "left") or next(
            iter(_children(syntax)), None
        )
    return lower(syntax)


@_handles("declaration field_declaration local_variable_declaration lexical_declaration variable_declaration")
def _declaration(syntax: Syntax) -> Node:
    declarators = syntax.children_by_field_name("declarator") or _children(syntax)
    kind, assignments = _field(syntax, "type"), []
    if not kind and declarators and declarators[0].type == "identifier":
        return lower(declarators[0])  # Kotlin's name for a variable, which has its value elsewhere.
    for declarator in declarators:
        given = _field(declarator, "value") or _field(syntax, "default_value")
        value = lower(given)
        if (
            not given
            or given.type == "argument_list"
            or (kind and "<" in text_of(kind) and value.kind == "list")
        ):
            # In `stack<int> todo;` the type is all that says what the variable is.
            value = _make("library", declarator, _type_name(kind), _nothing(), value)
        assignments.append(_assignment(declarator, _declared(declarator), value))
    return _block(syntax, [lower(kind) if kind and _field(kind, "body") else _nothing(), *assignments])


@_handles("property_declaration field_definition public_field_definition")
def _property(syntax: Syntax) -> Node:
    target, *rest = (child for child in _children(syntax) if child.type != "accessibility_modifier")
    return _assignment(syntax, lower(target), lower(rest[-1] if rest else None))


def _calling(at: Syntax, receiver: Node, name: str, arguments: list[Node]) -> Node:
    receiver = _nothing() if str(receiver) in _SELF else receiver
    callback = next((node for node in arguments if node.kind == "function"), None)
    if callback and name in _ITERATING:
        head = _make("list", at, "", receiver, *(node for node in arguments if node is not callback))
        return _make("loop", at, "for", callback[0], head, callback[1], _nothing())
    if name in ("rem", "mod") and receiver.kind != "nothing":
        return _make("op", at, "%", receiver, *arguments)
    return _make("library", at, name, receiver, *arguments)


def _arguments(syntax: "Syntax | None") -> list[Node]:
    if syntax and syntax.type == "generator_expression":
        return [lower(syntax)]
    return [lower(child) for child in _children(syntax)] if syntax else []


@_handles("call call_expression")
def _call(syntax: Syntax) -> Node:
    callee = lower(syntax.named_children[0])
    arguments = _arguments(_field(syntax, "arguments") or _child(syntax, "value_arguments"))
    if trailing := _child(syntax, "annotated_lambda"):
        if callee.kind == "library":
            return _calling(syntax, callee[0], callee.text, [*callee.arguments, lower(trailing)])
        arguments.append(lower(trailing))
    callee = callee[0] if callee.is_op("!") else callee
    if callee.kind == "field":
        return _calling(syntax, callee[0], callee.text, arguments)
    return (
        _calling(syntax, _nothing(), callee.text, arguments)
        if callee.kind == "name"
        else _calling(syntax, callee, "", arguments)
    )


@_handles("method_invocation")
def _invocation(syntax: Syntax) -> Node:
    return _calling(
        syntax,
        lower(_field(syntax, "object")),
        text_of(_field(syntax, "name")),
        _arguments(_field(syntax, "arguments")),
    )


@_handles("new_expression object_creation_expression")
def _new(syntax: Syntax) -> Node:
    return _calling(
        syntax,
        _nothing(),
        _type_name(_field(syntax, "type", "constructor")),
        _arguments(_field(syntax, "arguments")),
    )


@_handles("array_creation_expression")
def _new_array(syntax: Syntax) -> Node:
    return _calling(syntax, _nothing(), "Array", _arguments(syntax))


def _branch(at: Syntax, condition: Node, then: Node, otherwise: Node) -> Node:
    if condition.kind == "constant":
        return otherwise if condition.text in _FALSE else then
    return _make("if", at, "", condition, then, otherwise)


@_handles("if_statement if_expression ternary_expression conditional_expression preproc_if")
def _if(syntax: Syntax) -> Node:
    first, *rest = _children(syntax)
    if syntax.type == "conditional_expression" and not _field(syntax, "condition"):
        first, rest = rest[0], [first, rest[1]]  # Python puts the condition in the middle.
    if syntax.type == "preproc_if":
        return _branch(
            syntax,
            lower(first),
            _block(syntax, (lower(c) for c in rest if c.type != "preproc_else")),
            lower(_child(syntax, "preproc_else")),
        )
    otherwise = _nothing()
    for clause in reversed(rest[1:]):
        is_elif = clause.type == "elif_clause"
        otherwise = (
            _branch(
                clause, lower(_field(clause, "condition")), lower(_field(clause, "consequence")), otherwise
            )
            if is_elif
            else lower(clause)
        )
    return _branch(syntax, lower(first), lower(rest[0] if rest else None), otherwise)


@_handles("while_statement do_statement do_while_statement")
def _while(syntax: Syntax) -> Node:
    test = _field(syntax, "condition")
    condition, body = (
        lower(test),
        _block(syntax, (lower(child) for child in _children(syntax) if child != test)),
    )
    if condition.kind == "constant" and condition.text in _FALSE:
        return _nothing() if syntax.type == "while_statement" else body
    return _make("loop", syntax, "while", _make("list", syntax), condition, body, _nothing())


def _each(at: Syntax, variables: Node, items: Node, body: Node) -> Node:
    return _make("loop", at, "for", _make("list", at, "", variables), items, body, _nothing())


@_handles("for_statement for_in_statement for_range_loop enhanced_for_statement")
def _for(syntax: Syntax) -> Node:
    body = lower(_field(syntax, "body"))
    if items := _field(syntax, "right", "value"):
        variables = (
            lower(_field(syntax, "left"))
            if _field(syntax, "left")
            else _declared(_field(syntax, "declarator", "name"))
        )
        return _each(syntax, variables, lower(items), body)
    if not _field(syntax, "body"):
        variables, over, *rest = map(lower, _children(syntax))
        return _each(syntax, variables, over, _block(syntax, rest))
    start, update = (
        _block(syntax, (lower(child) for name in names for child in syntax.children_by_field_name(name)))
        for names in (("init", "initializer"), ("update", "increment"))
    )
    stepped = _make("list", syntax, "", *(_copy(step[0]) for step in update.find("assign")))
    loop = _make(
        "loop",
        syntax,
        "for" if stepped.parts else "while",
        stepped,
        lower(_field(syntax, "condition")),
        body,
        update,
    )
    return _block(syntax, [start, loop])


@_handles("list_comprehension set_comprehension dictionary_comprehension generator_expression")
def _comprehension(syntax: Syntax) -> Node:
    item, *clauses = _children(syntax)
    node = lower(item)
    for clause in reversed(clauses):
        if clause.type == "for_in_clause":
            node = _each(clause, lower(_field(clause, "left")), lower(_field(clause, "right")), node)
        else:
            node = _branch(clause, lower(clause), node, _nothing())
    return _make("library", syntax, "{}" if syntax.type[0] in "sd" else "list", _nothing(), node)


@_handles(
    "function_definition function_declaration generator_function_declaration method_declaration method_definition "
    "constructor_declaration lambda lambda_expression arrow_function function_expression lambda_literal"
)
def _function(syntax: Syntax) -> Node:
    head = syntax
    while (
        inner := _field(head, "declarator")
        or (head.type == "reference_declarator" and head.named_children[0])
    ) and not _field(head, "parameters"):
        head = inner
    listed = _field(head, "parameters", "parameter") or _child(
        syntax, "function_value_parameters", "lambda_parameters"
    )
    declared = map(_declared, _children(listed) or [listed] if listed else [])
    parameters = _make(
        "list", syntax, "", *(node for node in declared if node.kind != "nothing" and node.text not in _SELF)
    )
    given = _field(syntax, "body") or _child(syntax, "function_body")
    body = (
        lower(given)
        if given
        else _block(syntax, (lower(child) for child in _children(syntax) if child != listed))
    )
    name = lower(_field(syntax, "name") or (_field(head, "declarator") if head != syntax else None)).text
    has_decorators = syntax.parent and syntax.parent.type == "decorated_definition"
    decorators = (
        [lower(child) for child in _children(syntax.parent) if child != syntax]
        if syntax.parent and has_decorators
        else []
    )
    return _make("function", syntax, name, parameters, body, _block(syntax, decorators))


@_handles("decorated_definition")
def _decorated(syntax: Syntax) -> Node:
    return lower(_field(syntax, "definition"))


@_handles(
    "class_definition class_declaration class_specifier struct_specifier object_declaration record_declaration"
)
def _class(syntax: Syntax) -> Node:
    body = _field(syntax, "body") or _child(syntax, "class_body")
    return _make("class", syntax, text_of(_field(syntax, "name")), lower(body)) if body else _nothing()


@_handles("return_statement return_expression break_statement continue_statement")
def _exit(syntax: Syntax) -> Node:
    return _make("exit", syntax, syntax.type.partition("_")[0], _block(syntax, map(lower, _children(syntax))))


@_handles("expression_statement")
def _statement(syntax: Syntax) -> Node:
    node = _block(syntax, map(lower, _children(syntax)))
    return _nothing() if node.kind == "constant" else node
