"""One solution against one problem: from the cache where it can be, and else by grading it.

`study check` runs after every edit and mostly finds its answers kept, so whatever parses, builds or runs
is imported only where it is needed.
"""

import re
from dataclasses import replace
from pathlib import PurePath
from typing import TYPE_CHECKING

from study.cache import Key
from study.catalog.problem import Problem
from study.judge.digests import problem_digest
from study.judge.session import Session
from study.model import Judgement, Solution

if TYPE_CHECKING:
    from study.languages.adapter import Draft


def judge(session: Session, solution: Solution, problem: Problem) -> Judgement:
    key = judging_key(session, solution, problem)
    judgement: Judgement | None = session.cache.get(key)
    if judgement is None:
        from study.judge.grading import grade

        judgement = grade(session, solution, problem, draft_of(session, solution, problem))
        if _would_recur(judgement):
            session.cache.put(key, judgement)
    return with_file_name(session, judgement, solution)


def judging_key(session: Session, solution: Solution, problem: Problem) -> Key:
    """All that `draft_of` and `grade` read. Not the path, so a moved file is not judged again."""
    return (
        "judgement",
        solution.code,
        solution.start_line,
        solution.unreadable,
        session.fingerprint(solution.language),
        solution.helpers,
        solution.version and solution.version.position,
        problem.site,
        problem_digest(session, problem),
        session.sanitize,
        session.warm,
    )


def _would_recur(judgement: Judgement) -> bool:
    """Not one that a missing tool, a broken script or a busy machine may have caused."""
    is_affected = judgement.timed_out or any(note.may_not_recur for note in judgement.notes)
    return not judgement.verdict.unjudged and not is_affected


def draft_of(session: Session, solution: Solution, problem: Problem) -> "Draft":
    from study.languages.adapter import Draft
    from study.languages.registry import support_for

    has_shared_tests = any(not test.from_writeup for test in problem.tests)
    way_to_call_is_known = problem.calling is not None or has_shared_tests or problem.has_generator
    can_run = way_to_call_is_known or support_for(solution.language).has_entry_point(solution.code)
    return Draft(
        code=solution.placed_code,
        language=session.workspace.languages[solution.language],
        calling=problem.calling,
        site=problem.site,
        build_only=not can_run,
        version=solution.version.position if solution.version else None,
        helpers=solution.helpers,
    )


def with_members_name(session: Session, text: str, solution: Solution) -> str:
    """With the member's file name where the tools saw the copy's."""
    languages = session.workspace.languages
    stem = PurePath(languages[solution.language].source).stem

    def members_name(match: re.Match[str]) -> str:
        # Of any language, since one may be compiled to another: solution.ts runs as solution.js.
        is_source_file = languages.of_file(match.group()) is not None
        return solution.name if is_source_file else match.group()

    return re.sub(rf"\b{stem}\.\w+", members_name, text)


def with_file_name(session: Session, judgement: Judgement, solution: Solution) -> Judgement:
    failure = judgement.shown_failure
    if not failure:
        return judgement

    def rename(text: str) -> str:
        return with_members_name(session, text, solution)

    renamed = replace(failure, message=failure.message.edit_quotes(rename), detail=rename(failure.detail))
    if judgement.hidden_bug:
        return replace(judgement, hidden_bug=replace(judgement.hidden_bug, failure=renamed))
    return replace(judgement, failure=renamed)


def verify_toolchain(session: Session, language_id: str) -> None:
    """Raises MissingToolchain unless the language can build and run a tiny program here."""
    from study.judge.blame import run_tiny_program

    run_tiny_program(session, language_id)
