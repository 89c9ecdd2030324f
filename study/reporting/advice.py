"""What to try next after a failure."""

from study.messages import Message
from study.model import Judgement, Verdict
from study.reporting.phrases import PHRASES

# These have too many causes for one sentence to help.
_WITHOUT_USUAL_CAUSE = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR, Verdict.COMPILE_ERROR)


def next_step(judgement: Judgement) -> Message | None:
    if judgement.hidden_bug:
        return PHRASES["next.hidden_bug"] if judgement.verdict is Verdict.ACCEPTED else None
    if judgement.solves_another_problem:
        return PHRASES["next.other_problem"]
    failure = judgement.failure
    if not failure:
        return None
    if failure.advice:
        return failure.advice
    if (
        judgement.verdict is Verdict.WRONG_ANSWER
        and not judgement.by_library
        and failure.rests_on_the_reference
    ):
        return PHRASES["next.against_reference"]
    return None if judgement.verdict in _WITHOUT_USUAL_CAUSE else PHRASES.get(f"next.{judgement.verdict}")
