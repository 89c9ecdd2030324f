"""The script that starts a Python program, or calls its function."""

import os
import re

from study.languages.adapter import Draft, Prepared
from study.languages.packages import support_file
from study.languages.python.libraries import folders_for, unchosen
from study.languages.toolchain import MissingToolchain
from study.messages import msg

# As Python itself finds one: in a comment on the first two lines, before anything is parsed.
_DECLARED_ENCODING = re.compile(r"\A(?P<before>(?:.*\n)?[ \t]*#.*?)coding(?=[:=])")
_LEETCODE_RECURSION_LIMIT = 550_000
_START = "start.py"


def _in_utf8(code: str) -> str:
    """The copy is UTF-8, whatever the original declared."""
    return _DECLARED_ENCODING.sub(r"\g<before>was", code)


def adapt(draft: Draft) -> Prepared:
    if re.match(r"#!.*python2", draft.code) and "{python}" in draft.language.tool:
        raise MissingToolchain(
            msg("it asks for Python 2. Name one as [languages.python] `tool` in study.toml.")
        )
    # In a folder of their own, where none can take the name of one of study's files.
    files = {f"helpers/{helper.name}": _in_utf8(helper.code) for helper in draft.helpers}
    start = support_file("python", "start_function.py" if draft.target else "start_program.py")
    files |= {name: support_file("python", name) for name in ("study_recursion.py", "study_forking.py")}
    env = {}
    if draft.target:
        files["study_values.py"] = support_file("python", "study_values.py")
        files["target.json"] = draft.target.as_json()
        if draft.site != "programmers":
            env["STUDY_RECURSION_LIMIT"] = str(_LEETCODE_RECURSION_LIMIT)
    libraries = folders_for(draft)
    if libraries:
        start = support_file("python", "show_libraries.py") + start
        env["STUDY_LIBRARIES"] = os.pathsep.join(map(str, libraries))
        env["STUDY_UNCHOSEN"] = " ".join(unchosen(draft))
        # numpy would start a thread for each core, and their time would count as the member's.
        env["OPENBLAS_NUM_THREADS"] = "1"
    files[_START] = start
    # A group's own command may run the solution itself.
    starts_warm = hasattr(os, "fork") and any(word.endswith(_START) for word in draft.language.run)
    return Prepared(_in_utf8(draft.code), files, libraries=libraries, env=env, starts_warm=starts_warm)
