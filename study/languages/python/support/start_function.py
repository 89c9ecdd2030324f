"""Calls the routines in solution.py as a judge's site would, by the steps on standard input."""

import ast
import io
import json
import os
import symtable
import sys
import threading
import types

FOLDER = os.path.dirname(__file__)
HELPERS = os.path.join(FOLDER, "helpers")
sys.path += [HELPERS, FOLDER]
values = __import__("study_values")

# What LeetCode imports for every solution, first with a star and then by name.
MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins"
)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
COMPREHENSIONS = ("listcomp", "setcomp", "dictcomp", "genexpr")
INPUT_NAMES = {"input", "stdin"}
# The most that Windows gives a thread.
STACK_BYTES = 255 * 1024 * 1024
USUAL_RECURSION_LIMIT = sys.getrecursionlimit()


def globals_read(scope):
    """The global names that functions and classes use."""
    for inner in scope.get_children():
        is_top_level_loop = scope.get_name() == "top" and inner.get_name() in COMPREHENSIONS
        if not is_top_level_loop:
            yield from (symbol.get_name() for symbol in inner.get_symbols() if symbol.is_global())
        yield from globals_read(inner)


def names_in(nodes):
    words = [word for node in nodes for word in ast.walk(node)]
    variables = {word.id for word in words if isinstance(word, ast.Name)}
    return variables | {word.attr for word in words if isinstance(word, ast.Attribute)}


def names_in_calls(statement):
    """Those in the calls that running a top-level statement makes."""
    defines_a_lambda = isinstance(getattr(statement, "value", None), ast.Lambda)
    if isinstance(statement, DEFINITIONS) or defines_a_lambda:
        return set()
    return names_in(node for node in ast.walk(statement) if isinstance(node, ast.Call))


def without_trial_runs(statements, called_by_site, needed):
    """Top-level statements that try the function out could leave state behind, or read our input."""
    signs_of_a_trial = {*called_by_site, "unittest", "main", *INPUT_NAMES}
    for statement in statements:
        called = names_in_calls(statement)
        assigned = names_in(statement.targets) if isinstance(statement, ast.Assign) else set()
        is_needed = assigned & needed and not called & INPUT_NAMES
        if is_needed or not called & signs_of_a_trial:
            yield statement
        else:
            signs_of_a_trial |= assigned


def imports_site_classes(statement):
    """As in `from lintcode import Interval`, unless that is from a helper of the member's."""
    if not isinstance(statement, ast.ImportFrom) or os.path.exists(f"{HELPERS}/{statement.module}.py"):
        return False
    return all(imported.name in values.SITE_CLASSES for imported in statement.names)


def site_module():
    """A module that holds what the site gives every solution."""
    module = sys.modules["study_solution"] = types.ModuleType("study_solution")
    site = vars(module)
    for name in MODULES.split():
        exec(f"from {name} import *", site)
    site.update({name: __import__(name) for name in MODULES.split()})
    site.update(values.SITE_CLASSES, exit=sys.exit, quit=sys.exit)
    if "STUDY_LIBRARIES" in os.environ:
        exec("from sortedcontainers import *", site)
    module.__supplied__ = dict(site)
    return module


def compile_solution(called_by_site):
    path = os.path.join(FOLDER, "solution.py")
    with open(path, encoding="utf-8") as file:
        source = file.read()
    tree = ast.parse(source, path)
    needed = {*called_by_site, *globals_read(symtable.symtable(source, path, "exec"))}
    statements = [statement for statement in tree.body if not imports_site_classes(statement)]
    tree.body = list(without_trial_runs(statements, called_by_site, needed))
    return compile(tree, path, "exec")


def takes_self(function):
    code = getattr(function, "__code__", None)
    return code is not None and code.co_varnames[:1] == ("self",)


def find(what, name, holder, module):
    if holder is not module and hasattr(holder, name):
        return getattr(holder, name)
    found = getattr(module, name, None)
    # The site's imports bring a `merge` and a `search` too, which are not the member's.
    if found is module.__supplied__.get(name):
        sys.exit(f"NameError: there is no {what} named {name}")
    # A method that was copied out of its class still takes `self`.
    return types.MethodType(found, module) if takes_self(found) else found


def construct(owners, module, arguments):
    holder = module
    for name in owners:
        holder = find("class", name, holder, module)
    return holder(*arguments) if owners else module


def as_line(kind, value):
    plain = None if kind == "void" else values.encode(kind, value)
    return json.dumps(plain, default=values.as_plain, ensure_ascii=False, separators=(",", ":")) + "\n"


def replies(target, module, steps):
    holder = module
    for number in steps:
        routine = target["routines"][number]
        arguments = [values.decode(kind, next(steps), vars(module)) for kind in routine["takes"]]
        if number == 0:
            returned = holder = construct(target["owners"], module, arguments)
        else:
            returned = find("function", routine["name"], holder, module)(*arguments)
        yield as_line(routine["gives"], returned)
        if routine["changes"] is not None:
            yield as_line(routine["takes"][routine["changes"]], arguments[routine["changes"]])


def play(target, module, code):
    steps = iter([json.loads(line) for line in sys.stdin])
    sys.setrecursionlimit(int(os.environ.get("STUDY_RECURSION_LIMIT", USUAL_RECURSION_LIMIT)))
    exec(code, vars(module))
    text = "".join(replies(target, module, steps))
    with io.FileIO("study-output", "w") as file:
        file.write(text.encode(errors="replace"))


def play_in_a_thread(*arguments):
    """Windows and macOS give the main thread too small a stack for deep recursion."""
    errors = []
    threading.excepthook = lambda uncaught: errors.append(uncaught.exc_value)
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=play, args=arguments)
    thread.start()
    thread.join()
    for error in errors:
        is_too_deep = isinstance(error, RecursionError) and not __import__("study_recursion").explain(error)
        if is_too_deep and sys.getrecursionlimit() > USUAL_RECURSION_LIMIT:
            error.args = (f"more than {sys.getrecursionlimit():,} nested calls",)
        raise error


def main():
    with open(os.path.join(FOLDER, "target.json")) as file:
        target = json.load(file)
    _, *methods = target["routines"]
    module = site_module()
    code = compile_solution({"Solution", *target["owners"], *(method["name"] for method in methods)})
    forking = __import__("study_forking") if sys.argv[1:2] == ["--warm"] else None
    if forking:
        forking.fork_for_each_input()
    play_in_a_thread(target, module, code)
    if forking:
        forking.end_early(module)


main()
