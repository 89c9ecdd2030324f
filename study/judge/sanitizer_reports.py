"""What the reports of ASan, UBSan and the C++ library's assertions mean, in a beginner's words."""

import re

from study.judge import logs
from study.messages import Message, joined, msg, quoted
from study.process.spec import Ending, Outcome

# A member's own assert() names their file, and is an ordinary crash.
_OWN_ASSERTION = r"(?m)^.*(solution\.\w+:\d+: .*Assertion|Assertion failed.*solution\.).*"
_ASSERTION = r"(?:Assertion|assertion|_LIBCPP_ASSERT)"
_OVERRUN = r"AddressSanitizer: \S*(buffer|container)-(over|under)flow"
_USE_AFTER_END = r"AddressSanitizer: \S*use-after-"
_BY_WRITING = r"(?s:.*)WRITE of"

# The first that matches a log is its meaning.
_KNOWN_FAULTS = {
    rf"{_ASSERTION} .*(size\(\)|out of bounds|_Nm)": msg("uses an index past the end of a container"),
    rf"{_ASSERTION} .*empty": msg("takes an element from an empty container"),
    _OVERRUN + _BY_WRITING: msg("writes past the end of an array"),
    _OVERRUN: msg("reads past the end of an array"),
    _USE_AFTER_END + _BY_WRITING: msg("writes memory that was freed or has gone out of scope"),
    _USE_AFTER_END: msg("reads memory that was freed or has gone out of scope"),
    r"AddressSanitizer: (attempting|bad-free)": msg("frees memory that it does not own"),
    r"AddressSanitizer: \w+-param-overlap": msg("copies between overlapping ranges"),
}

_UBSAN_IN_SOLUTION = r"solution\.\w+:\d+:\d+: runtime error: (?P<said>.*)"
_UBSAN_IN_LIBRARY = r"include\S*:\d+:\d+: runtime error: (?P<said>.*)"
_LIBRARY_ASSERTION = rf"(include[/\\]c\+\+|libc\+\+).*{_ASSERTION} (?P<said>.*)"

# UBSan's commonest reports, word for word, so that they can be translated. The rest are quoted.
_UBSAN_SENTENCES = {
    r"signed integer overflow: (?P<operation>.*) cannot be represented in type (?P<type>.*)": msg(
        "signed integer overflow: {operation} cannot be represented in type {type}"
    ),
    r"index (?P<index>\S+) out of bounds for type (?P<type>.*)": msg(
        "index {index} out of bounds for type {type}"
    ),
    r"division by zero": msg("division by zero"),
    r"load of null pointer of type (?P<type>.*)": msg("load of null pointer of type {type}"),
    r"store to null pointer of type (?P<type>.*)": msg("store to null pointer of type {type}"),
    r"member access within null pointer of type (?P<type>.*)": msg(
        "member access within null pointer of type {type}"
    ),
    r"member call on null pointer of type (?P<type>.*)": msg("member call on null pointer of type {type}"),
    r"reference binding to null pointer of type (?P<type>.*)": msg(
        "reference binding to null pointer of type {type}"
    ),
    r"shift exponent (?P<exponent>\S+) is too large for (?P<bits>\d+)-bit type (?P<type>.*)": msg(
        "shift exponent {exponent} is too large for {bits}-bit type {type}"
    ),
    r"shift exponent (?P<exponent>\S+) is negative": msg("shift exponent {exponent} is negative"),
}


def fault_in(log: str, *, crashed: bool) -> Message | None:
    """The invalid operation that a sanitized run reports. `crashed` says whether the plain build did."""
    report = re.sub(_OWN_ASSERTION, "", log)
    if fault := _known_fault(report) or _fault_in_tools_words(report):
        return fault
    # Where the plain build ran well, this is more likely the sanitizer's own crash.
    if crashed and "SEGV" in log and not _overflowed_stack(log):
        return msg("uses memory that is not its own")
    return None


def outgrew_its_limits(outcome: Outcome) -> bool:
    return outcome.ending in (Ending.CPU, Ending.WALL, Ending.MEMORY) or _overflowed_stack(outcome.stderr)


def is_sanitizers_own_failure(outcome: Outcome, *, crashed: bool) -> bool:
    """For a run that failed and reports no fault."""
    log = outcome.stderr
    failed_like_plain_build = crashed and "Sanitizer" not in log
    aborted_itself = "ABRT" in log
    return not (outgrew_its_limits(outcome) or failed_like_plain_build or aborted_itself)


def _overflowed_stack(log: str) -> bool:
    """Instrumented frames are larger, so this says nothing about the plain build."""
    return "stack-overflow" in log


def _known_fault(report: str) -> Message | None:
    for pattern, meaning in _KNOWN_FAULTS.items():
        if re.search(pattern, report):
            return meaning
    return None


def _fault_in_tools_words(report: str) -> Message | None:
    if ubsan := re.search(_UBSAN_IN_SOLUTION, report) or re.search(_UBSAN_IN_LIBRARY, report):
        return _ubsan_sentence(ubsan["said"][: logs.LONGEST_LINE])
    if assertion := re.search(_LIBRARY_ASSERTION, report):
        rule = _without_addresses(assertion["said"][: logs.LONGEST_LINE])
        return msg("breaks a rule of the library: {rule}", rule=rule)
    return None


def _ubsan_sentence(said: str) -> Message:
    for pattern, sentence in _UBSAN_SENTENCES.items():
        if parts := re.fullmatch(pattern, said):
            return sentence.filled(**parts.groupdict())
    return _without_addresses(said)


def _without_addresses(said: str) -> Message:
    """They differ from run to run, and tell a member nothing."""
    return joined(map(quoted, re.split(r"0x[0-9a-f]+", said)), msg("an address"))
