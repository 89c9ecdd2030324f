"""Whose fault it is when judging goes wrong: the member's, the problem's or the machine's."""

import re
from collections.abc import Callable

from study.ceilings import STACK, STACK_BYTES, limits_besides_the_stack, shells_limits
from study.errors import JudgeError, StudyError, from_system
from study.files import MB
from study.judge import logs
from study.judge.advising import with_advice
from study.judge.build import BuildFailed, build
from study.judge.explain import explain_build, may_be_out_of_stack
from study.judge.session import Session
from study.languages.adapter import Draft
from study.languages.registry import support_for
from study.languages.table import Language
from study.languages.toolchain import MissingToolchain
from study.messages import Message, joined, msg, quoted
from study.model import Failure, Judgement, Note, Solution, Verdict
from study.process import CANNOT_START
from study.process.spec import Ending, Limits

# Types that a judge's site declares around the member's function.
_SITE_TYPE = re.compile(r"\b(?:_?Node|NestedInteger)\b")
_LOOKS_LIKE = {"-v": Verdict.MEMORY_LIMIT, "-d": Verdict.MEMORY_LIMIT, "-f": Verdict.OUTPUT_LIMIT}
_TINY_PROGRAM_LIMITS = Limits(cpu_s=20, memory_mb=1024, output_bytes=MB)


def assign_blame(
    session: Session, solution: Solution, draft: Draft, work: Callable[[], Judgement]
) -> Judgement:
    """What `work` gives, with each way that it can fail turned into a judgement of the right party."""
    if solution.unreadable:
        return _skipped(solution.unreadable)
    try:
        judgement = _or_compile_error(work, draft)
        if lack := _lack_shown_by(judgement, draft):
            return _skipped(lack)
        if refusal := _refusal_behind(judgement):
            return _skipped(refusal)
        if _may_be_the_toolchain(judgement):
            language = solution.language
            session.once(("tiny program", language), lambda: run_tiny_program(session, language))
    except MissingToolchain as missing:
        return _skipped(missing.message)
    except JudgeError as error:
        return judge_error(error)
    except OSError as error:
        return judge_error(from_system(error))
    return with_advice(judgement, draft)


def _skipped(reason: Message) -> Judgement:
    return Judgement(Verdict.SKIPPED, notes=(Note("skipped", reason),))


def judge_error(error: StudyError) -> Judgement:
    message = msg("not the solution's fault: {cause}", cause=error.placed_message)
    return Judgement(Verdict.JUDGE_ERROR, notes=(Note("judge-error", message),))


def _or_compile_error(work: Callable[[], Judgement], draft: Draft) -> Judgement:
    try:
        return work()
    except BuildFailed as failed:
        if draft.build_only and (site_type := _SITE_TYPE.search(failed.log)):
            reason = msg("it needs the site's own {name} type, which study lacks", name=site_type.group())
            return _skipped(reason)
        return Judgement(
            Verdict.COMPILE_ERROR,
            failure=explain_build(failed, draft.code),
            timed_out=failed.outcome.ending is not Ending.EXITED,
        )


def _lack_shown_by(judgement: Judgement, draft: Draft) -> Message | None:
    """A library or a newer compiler that the site has, and this machine does not."""
    failure = judgement.failure
    if not failure or judgement.verdict not in (Verdict.COMPILE_ERROR, Verdict.RUNTIME_ERROR):
        return None
    return lack_behind(failure, draft)


def lack_behind(failure: Failure, draft: Draft) -> Message | None:
    return support_for(draft.language.id).lack_in(f"{failure.message}\n{failure.detail}", draft)


def _refusal_behind(judgement: Judgement) -> Message | None:
    """A limit of the shell's that may have caused the failure. An error on a member's line is not that."""
    failure = judgement.shown_failure
    verdict = judgement.hidden_bug.verdict if judgement.hidden_bug else judgement.verdict
    if not failure or not shells_limits():
        return None
    is_a_crash = verdict in (Verdict.RUNTIME_ERROR, Verdict.COMPILE_ERROR) and not failure.line
    for ceiling in shells_limits():
        if ceiling.option == STACK and may_be_out_of_stack(failure):
            return msg(
                "it crashed, but the shell's `ulimit -s` refused it the {wanted} MB stack that judges give, "
                "and allows {allowed} MB. Run it from a shell without that limit.",
                wanted=STACK_BYTES // MB,
                allowed=ceiling.value // MB,
            )
        if ceiling.option != STACK and (is_a_crash or verdict is _LOOKS_LIKE.get(ceiling.option)):
            return msg(
                "it failed, but the shell's `ulimit {option}` may be the cause. "
                "Run it from a shell without that limit.",
                option=ceiling.option,
            )
    return None


def _may_be_the_toolchain(judgement: Judgement) -> bool:
    """A broken compiler or runtime fails everything, and points at no line of the member's."""
    if judgement.verdict not in (Verdict.COMPILE_ERROR, Verdict.RUNTIME_ERROR):
        return False
    points_nowhere = judgement.failure is not None and not judgement.failure.line
    return points_nowhere and not judgement.passed


def run_tiny_program(session: Session, language_id: str) -> None:
    """Build and run the language's `hello`, if it has one. Raises MissingToolchain if that fails."""
    language = session.toolchain(language_id).language
    if not language.hello:
        return
    try:
        outcome = build(session, Draft(language.hello, language)).run(b"", _TINY_PROGRAM_LIMITS)
    except BuildFailed as failed:
        raise _broken_toolchain(language, failed.log) from None
    if not outcome.ok or not outcome.output.strip():
        raise _broken_toolchain(language, logs.log_of(outcome))


def _broken_toolchain(language: Language, log: str) -> MissingToolchain:
    cause = _first_line(log)
    if limits := limits_besides_the_stack():
        refused = msg("{name} cannot run a tiny program ({cause}), perhaps because of the shell's {limits}.")
        return MissingToolchain(refused.filled(name=language.name, cause=cause, limits=joined(limits)))
    sentences = [
        msg("{name} is here but cannot run a tiny program ({cause}).", name=language.name, cause=cause)
    ]
    if language.install:
        sentences.append(msg("Reinstall it with: {command}", command=language.install))
    return MissingToolchain(joined(sentences, " "))


def _first_line(log: str) -> Message:
    first_line, _, _ = log[: logs.LONGEST_LINE].partition("\n")
    if first_line.startswith(CANNOT_START):
        cause = quoted(first_line.removeprefix(CANNOT_START))
        return msg("study could not start the program: {cause}", cause=cause)
    return quoted(first_line)
