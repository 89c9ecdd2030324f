"""What a check's results add up to."""

from enum import IntEnum

from study.model import Checked, Result, Role, Verdict


class Outcome(IntEnum):
    """Each value is the exit status."""

    PASSED = 0
    FAILED = 1
    BAD_FILE = 2
    UNJUDGED = 3


def _has_a_sure_bug(result: Result) -> bool:
    match = result.solution.match
    return result.hidden_bug is not None and not (match and match.guessed)


def _fails(result: Result, *, strict: bool) -> bool:
    judgement = result.judgement
    if not judgement or not result.decides:
        return False
    has_a_warning = any(note.rejected_online or note.is_a_gap for note in judgement.notes)
    is_lax = judgement.verdict is Verdict.UNTESTED or has_a_warning
    return result.falls_short or (strict and (is_lax or _has_a_sure_bug(result)))


def _is_unjudged(result: Result, *, allow_skipped: bool) -> bool:
    # Broken tests are the change's own doing, whoever's solution showed it.
    if result.verdict is Verdict.JUDGE_ERROR:
        return result.solution.role is Role.SOLUTION
    return result.verdict is Verdict.SKIPPED and result.decides and not allow_skipped


def outcome_of(checked: Checked, *, strict: bool = False, allow_skipped: bool = False) -> Outcome:
    if checked.faults:
        return Outcome.BAD_FILE
    if strict and (checked.unplaced or checked.warnings):
        return Outcome.FAILED
    if any(_fails(result, strict=strict) for result in checked.results):
        return Outcome.FAILED
    if any(writeup.has_errors for writeup in checked.writeups):
        return Outcome.FAILED
    if any(_is_unjudged(result, allow_skipped=allow_skipped) for result in checked.results):
        return Outcome.UNJUDGED
    return Outcome.PASSED


def outcome_of_run(result: Result) -> Outcome:
    """An earlier attempt counts too, since it was asked for by name."""
    assert result.verdict
    if result.verdict.unjudged:
        return Outcome.UNJUDGED
    return Outcome.FAILED if result.verdict.failed else Outcome.PASSED
