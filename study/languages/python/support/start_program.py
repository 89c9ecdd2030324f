"""Runs solution.py as the main module. Without `site` it starts faster and sees no installed package."""

import builtins
import sys

folder = __file__[: -len("start.py")]
path = folder + "solution.py"
vars(builtins).update(exit=sys.exit, quit=sys.exit)
sys.argv[0] = path
sys.path += [folder + "helpers", folder]
# The two classes are taken from objects at hand, since importing them would slow every test.
Module = type(sys)
SourceLoader = type(__loader__)
# This loader uses the bytecode that the build left, if it suits this interpreter.
code = SourceLoader("solution", path).get_code("solution")
forking = __import__("study_forking") if sys.argv[1:2] == ["--warm"] else None
if forking:
    forking.fork_for_each_input()
# After the fork, which exempts all older objects from the collection that flushes a forgotten file.
program = sys.modules["__main__"] = Module("__main__")
program.__file__ = path
try:
    exec(code, vars(program))
except RecursionError as error:
    __import__("study_recursion").explain(error)
    raise
if forking:
    forking.end_early(program)
