"""Java under any file name, in any class or in none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from study.calling.ways import SITE_CLASS
from study.languages.adapter import Draft, Prepared, rejected_online
from study.languages.java import jvm
from study.languages.java.source import JavaSource
from study.languages.packages import support_file
from study.languages.site_types import is_undefined, missing_classes
from study.languages.target import Target
from study.messages import msg
from study.model import Note
from study.syntax.edits import Edit, insert, remove
from study.syntax.nodes import children, descendants

if TYPE_CHECKING:
    from tree_sitter import Node

_SITE_PACKAGES = "util util.concurrent util.concurrent.atomic util.function util.regex util.stream io math"
_SITE_IMPORTS = "".join(f"import java.{package}.*; " for package in _SITE_PACKAGES.split())
_IMPORT = r"(?<![\w.])import\s+(static\s+)?[\w.]+(\.\*)?\s*;"


def with_imports_first(code: str) -> str:
    """They come along when the site's class is pasted inside an IDE's, or below an earlier version."""
    source = JavaSource(code)
    first_brace = next(source.find(r"\{"), None)
    late = [span for span in source.find(_IMPORT) if first_brace and span > first_brace]
    package = jvm.package_line(source)
    hoisted = insert(package.end if package else 0, "".join(map(source.text, late)))
    return source.edited([hoisted, *(Edit(span, "") for span in late)])


def _without_public(source: JavaSource) -> Iterator[Edit]:
    """Without it, a top-level class may live in a file of any name."""
    for declaration in children(source.root, *source.class_types):
        for modifiers in children(declaration, "modifiers"):
            yield from map(remove, children(modifiers, "public"))


def _methods(source: JavaSource) -> Iterator["Node"]:
    return (
        node for node in descendants(source.root, "method_declaration") if node.child_by_field_name("body")
    )


def _in_a_class(source: JavaSource, name: str) -> str:
    """For members that were copied out of their class."""
    imports = children(source.root, "import_declaration")
    start = max((declaration.end_byte for declaration in imports), default=0)
    return source.edited([insert(start, f"class {name} {{ "), *_without_public(source)]) + "\n}"


def _class_name_notes(draft: Draft, function: str, classes: Sequence[str]) -> list[Note]:
    """Every site wants a class, and Baekjoon wants the usual one."""
    usual = SITE_CLASS if draft.target else jvm.MAIN_CLASS
    is_accepted = list(classes) == [usual] if draft.site == "boj" else bool(classes)
    if is_accepted or not draft.site:
        return []
    habit = msg("`{function}` is not in a class named {name}", function=function, name=usual)
    return [rejected_online("class-name", habit)]


def _whole_file(draft: Draft, source: JavaSource, *, wrapper: str | None, is_program: bool) -> str:
    code = _in_a_class(source, wrapper) if wrapper else source.edited(_without_public(source))
    classes = missing_classes(source, draft)
    if draft.is_function and source.mentions(r"\bPair\b") and is_undefined("Pair", source, draft):
        classes.append("Pair")
    supplied = [support_file("java", f"{name}.java") for name in classes]
    return "\n".join([code if is_program else _SITE_IMPORTS + code, *supplied])


def _program(draft: Draft, source: JavaSource) -> Prepared:
    main = jvm.find_main(source, _methods(source))
    classes = jvm.classes_around(source, main) if main else [jvm.MAIN_CLASS]
    is_bare = main is not None and main.parent == source.root
    wrapper = jvm.MAIN_CLASS if is_bare else None
    code = _whole_file(draft, source, wrapper=wrapper, is_program=main is not None and not is_bare)
    notes = _class_name_notes(draft, "main", classes)
    return Prepared(code, notes=tuple(notes), main="$".join(classes) or jvm.MAIN_CLASS)


def _without_bare_members(source: JavaSource) -> JavaSource:
    """Beside a class that answers, they are another approach."""
    bare = children(source.root, "method_declaration", "local_variable_declaration")
    return JavaSource(source.edited(map(remove, bare))) if bare else source


def _function(draft: Draft, source: JavaSource, target: Target) -> Prepared:
    first = target.methods[0]
    wrapper = None
    if target.owners:
        source = _without_bare_members(source)
    elif first.declared:
        # A class may not hold another of its own name.
        wrapper = f"Bare{SITE_CLASS}" if source.defines_class(SITE_CLASS) else SITE_CLASS
    code = _whole_file(draft, source, wrapper=wrapper, is_program=False)
    notes = _class_name_notes(draft, first.name, target.owners) if first.declared else []
    owner = "$".join(target.owners) or wrapper or SITE_CLASS
    return Prepared(code, jvm.driver(target, owner), tuple(notes), jvm.DRIVER)


def adapt(draft: Draft) -> Prepared:
    written = JavaSource(draft.code)
    source = JavaSource(jvm.without_package(written))
    prepared = _function(draft, source, draft.target) if draft.target else _program(draft, source)
    helpers = {helper.name: jvm.without_package(JavaSource(helper.code)) for helper in draft.helpers}
    files = helpers | prepared.extra_files
    notes = (*jvm.package_notes(written, draft), *prepared.notes)
    return replace(
        prepared,
        extra_files=files,
        extra_flags=tuple(files),
        notes=notes,
        # A group's own command may name the class itself.
        starts_warm="{main}" in draft.language.run,
        warm_host=support_file("java", "StudyHost.java"),
        # A host ends before the optimising compiler's work could pay.
        host_env={"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1"},
    )
