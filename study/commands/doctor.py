"""`study doctor`: which languages and protections work on this machine."""

import functools
from dataclasses import dataclass
from pathlib import Path

from study.errors import JudgeError
from study.judge.judging import verify_toolchain
from study.judge.sanitize import why_no_sanitizers
from study.judge.session import Session
from study.languages.table import Language
from study.languages.toolchain import MissingToolchain
from study.messages import Message, joined, msg, quoted
from study.process.runner import this_system
from study.workspace.root import Workspace

_EVERYWHERE = (
    msg("limits on time, memory, output and processes"),
    msg("a clean environment, without your tokens"),
)


@dataclass(frozen=True)
class Diagnosis:
    language: str
    state: Message
    details: Message


@dataclass(frozen=True)
class Health:
    diagnoses: tuple[Diagnosis, ...]
    # The names of the languages that study.toml would have to set up.
    not_set_up: tuple[str, ...]
    protections: dict[Message, bool]
    cache_folder: Path


def _details(session: Session, language: Language) -> Message:
    tool = session.toolchain(language.id).tool
    if not language.sanitize:
        return quoted(tool)
    if cause := why_no_sanitizers(session, language):
        return joined([msg("{tool}, with assertions but no sanitizers", tool=tool), cause], ": ")
    return msg("{tool}, with sanitizers", tool=tool)


def _diagnose(session: Session, language: Language) -> Diagnosis:
    try:
        verify_toolchain(session, language.id)
    except (MissingToolchain, JudgeError) as trouble:
        return Diagnosis(language.name, msg("missing"), trouble.message)
    # Without a tiny program to run, nothing shows that it works.
    return Diagnosis(
        language.name, msg("works") if language.hello else msg("found"), _details(session, language)
    )


def examine_machine(workspace: Workspace, jobs: int | None) -> Health:
    languages = list(workspace.languages.values())
    with Session(workspace, jobs, cache=False) as session:
        runnable = [language for language in languages if language.run]
        diagnoses = tuple(session.each(functools.partial(_diagnose, session), runnable))
    protections: dict[Message, bool] = dict.fromkeys(_EVERYWHERE, True)
    protections |= {protection.value: holds for protection, holds in this_system().protections().items()}
    not_set_up = tuple(language.name for language in languages if not language.run)
    return Health(diagnoses, not_set_up, protections, session.cache.folder)
