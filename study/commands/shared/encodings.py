"""Saying so where a file's encoding was guessed, and blaming nobody for a wrong guess."""

from collections import Counter
from dataclasses import replace

from study.languages.registry import support_for
from study.model import Judgement, Note, Solution, Verdict


def _may_change_its_output(solution: Solution) -> bool:
    """Whether it has characters beyond ASCII outside its comments."""
    comments = "".join(text for _, text in support_for(solution.language).comments(solution.code))
    return not "".join(Counter(solution.code) - Counter(comments)).isascii()


def with_doubts_about_the_encoding(judgement: Judgement, solution: Solution) -> Judgement:
    encoding = solution.encoding
    if not encoding:
        return judgement
    may_be_the_cause = judgement.verdict.failed and _may_change_its_output(solution)
    if encoding.is_likely and not may_be_the_cause:
        return judgement
    note = Note("encoding", encoding.doubt)
    if may_be_the_cause and not encoding.is_likely:
        return Judgement(Verdict.SKIPPED, notes=(note,))
    return replace(judgement, notes=(*judgement.notes, note))
