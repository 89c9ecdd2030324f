"""Java and Kotlin: packages, class names, bare members, and the driver for a function."""

import re
from collections.abc import Iterator

from study.languages import text
from study.languages.adapter import Draft, Prepared
from study.languages.signature import Signature
from study.languages.table import support
from study.model import Note

_JAVA_IMPORTS = "util util.function util.stream io math"
_STRUCTURE = re.compile(r"(?<![.:])\b(?:class|interface|enum|object)\s+`?([\w-]+)|[{};]|\bfun\b")
_DRIVER = "StudyDriver"


def _classes_around(masked: str, offset: int) -> list[str]:
    scopes: list[str] = []
    declared = ""
    for token in _STRUCTURE.finditer(masked, 0, offset):
        if token[0] == "{":
            scopes.append(declared)
        elif token[0] == "}":
            del scopes[-1:]
        declared = token[1] or ""
    return [name for name in scopes if name]


def _owner(masked: str, declaration: str, preferred: str) -> list[str] | None:
    owners = [_classes_around(masked, found.start()) for found in re.finditer(declaration, masked)]
    return [preferred] if [preferred] in owners else next(iter(owners), None)


def _package(masked: str, draft: Draft) -> tuple[list[text.Edit], list[Note]]:
    found = re.search(r"^[ \t]*package\s+[^\n;]+;?", masked, re.MULTILINE)
    if not found:
        return [], []
    note = Note(
        "package",
        "has a package line: an online judge would reject this",
        text.line_of(masked, found.start()),
        True,
    )
    return [(found.start(), found.end(), "")], [note] if draft.site != "leetcode" else []


def _driver(signature: Signature, owner: str) -> str:
    description = " ".join([owner, signature.name, signature.returns, *signature.params])
    return support(f"{_DRIVER}.java").replace("SIGNATURE_HERE", description)


def _nodes(masked: str, extension: str) -> Iterator[str]:
    for name in ("ListNode", "TreeNode"):
        if name in masked and not re.search(rf"\bclass\s+{name}\b", masked):
            yield support(f"{name}.{extension}")


def prepare_java(draft: Draft) -> Prepared:
    masked = text.mask(draft.code, "java")
    edits, notes = _package(masked, draft)
    # Without `public`, a top-level class may live in a file of any name.
    for found in re.finditer(
        r"\bpublic\s+(?=(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\b)", masked
    ):
        if masked.count("{", 0, found.start()) == masked.count("}", 0, found.start()):
            edits.append((found.start(), found.end(), ""))
    name, preferred = (draft.signature.name, "Solution") if draft.signature else ("main", "Main")
    owner = _owner(masked, rf"\b{name}\s*\([^(){{}};]*\)[\w\s,.]*{{", preferred)
    bare = owner == []
    imports = ending = ""
    if bare:
        start = max((found.end() for found in re.finditer(r"\b(import|package)\s[^;]+;", masked)), default=0)
        edits.append((start, start, f"class {preferred} {{ "))
        ending = "\n}"
    if bare or draft.signature or owner is None:
        imports = "".join(f"import java.{package}.*; " for package in _JAVA_IMPORTS.split())
    main = "$".join(owner or [preferred])
    if draft.site and (bare or (draft.site == "boj" and owner and main != preferred)):
        message = f"`{name}` is not in a class named {preferred}: an online judge would reject this"
        notes.append(Note("class-name", message, rejected_online=True))
    code = "\n".join([imports + text.apply(draft.code, edits) + ending, *_nodes(masked, "java")])
    if draft.signature:
        return Prepared(f"{code}\n{_driver(draft.signature, main)}", notes=tuple(notes), main=_DRIVER)
    return Prepared(code, notes=tuple(notes), main=main)


def prepare_kotlin(draft: Draft) -> Prepared:
    masked = text.mask(draft.code, "kotlin")
    edits, notes = _package(masked, draft)
    name, preferred = (draft.signature.name, "Solution") if draft.signature else ("main", "Main")
    declaration = rf"\bfun\s+{name}\s*\("
    owner = _owner(masked, declaration, preferred)
    if owner and not draft.signature and "@JvmStatic" not in masked:
        call = "()" if re.search(rf"{declaration}\s*\)", masked) else "(emptyArray())"
        edits.append((len(masked), len(masked), f"\nfun main() {{ {'.'.join(owner)}.main{call} }}"))
        owner = None
    if draft.signature or draft.build_only:
        # LeetCode's Kotlin comes with these imports.
        edits.append((0, 0, "import java.util.*; import kotlin.math.*; "))
    main = "$".join(owner or ["SolutionKt"])
    code = "\n".join([text.apply(draft.code, edits), *_nodes(masked, "kt")])
    if not draft.signature:
        return Prepared(code, notes=tuple(notes), main=main)
    driver = {f"{_DRIVER}.java": _driver(draft.signature, main)}
    return Prepared(code, driver, tuple(notes), _DRIVER, extra_build=("javac", "-nowarn", *driver))
