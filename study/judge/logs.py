"""Reading what compilers and runtimes print."""

import re

from study.process.spec import Outcome

LONGEST_LINE = 200
_SHOWN_LINES = 14
_LOGGED_OUTPUT_BYTES = 64 * 1024

# As in `solution.py", line 3`, `solution.cpp:3` and `solution.ts(3`.
_PLACE_IN_SOLUTION = re.compile(r'\bsolution\.\w+(?:", line |:|\()(?P<line>\d{1,9})')
_STUDY_PYTHON_FRAME = (
    r'  File "(<string>|<frozen [^"\n]*|[^"\n]*(start|study_values|threading)\.py)".*\n(    .*\n)*'
)
_STUDY_OR_RUNTIME_LINE = r"StudyDriver|reflect\.|node:|driver\.(js|go)|^Node\.js"
_SCRATCH_FOLDER = r"""(?<![^\s"'(])[^\s"'(]*study-\w+[/\\]\d+[/\\]"""
# How a runtime begins its report of a crash. Node.js begins with the file's path.
_CRASH_REPORT = re.compile(
    r"Traceback \(most recent call last\)|Exception in thread "
    rf"|^panic: |^thread '.*panicked|^terminate called|{_SCRATCH_FOLDER}",
    re.MULTILINE,
)


def log_of(outcome: Outcome) -> str:
    """Both streams, since some compilers report errors on standard output."""
    return (outcome.output[:_LOGGED_OUTPUT_BYTES].decode(errors="replace") + outcome.stderr).strip()


def line_named_in(log: str, code: str | None) -> int | None:
    """The innermost line of the solution that a log names. Lines past the end of `code` are a driver's."""
    lines = [int(place["line"]) for place in _PLACE_IN_SOLUTION.finditer(log)]
    if code is not None:
        last_line = code.count("\n") + 1
        lines = [line for line in lines if line <= last_line]
    lists_innermost_last = '.py", line' in log
    if lists_innermost_last:
        lines.reverse()
    return next(iter(lines), None)


def cleaned(log: str) -> str:
    """Without scratch folders and study's own frames."""
    lines = re.sub(_STUDY_PYTHON_FRAME, "", log).strip().split("\n")
    kept = (line for line in lines if not re.search(_STUDY_OR_RUNTIME_LINE, line))
    return re.sub(_SCRATCH_FOLDER, "", "\n".join(kept)).strip()


def excerpt(log: str) -> str:
    """The start of a log."""
    lines = cleaned(log).split("\n")[:_SHOWN_LINES]
    return "\n".join(line[:LONGEST_LINE] for line in lines).strip()


def before_any_crash(stderr: str) -> str:
    """What the program itself wrote."""
    report = _CRASH_REPORT.search(stderr)
    return stderr[: report.start()] if report else stderr


def with_crash_cleaned(stderr: str) -> str:
    own = before_any_crash(stderr)
    return (own + cleaned(stderr[len(own) :])).rstrip()
