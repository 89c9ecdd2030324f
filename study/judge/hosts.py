"""The program that is started in a solution's place for a warm start."""

from dataclasses import replace
from typing import NamedTuple

from study.judge.build import BuildFailed, build
from study.judge.program import Program
from study.judge.session import Session
from study.languages.adapter import Draft


class _BuiltHost(NamedTuple):
    main: str
    files: dict[str, bytes]


def _build_host(session: Session, draft: Draft) -> _BuiltHost | None:
    try:
        host = build(session, draft)
    except BuildFailed:
        return None
    main = host.prepared.main
    return _BuiltHost(main, {path.name: path.read_bytes() for path in host.folder.glob(f"{main}*")})


def host_for(program: Program) -> Program | None:
    """A host is built apart from the solution, whose classes could hide those that it needs."""
    if not program.prepared.warm_host:
        return program
    session = program.session
    draft = Draft(program.prepared.warm_host, program.toolchain.language)
    key = ("warm host", session.fingerprint(draft.language.id))
    built = session.once(key, lambda: session.cache.remember(key, lambda: _build_host(session, draft)))
    if not built:
        return None
    for name, content in built.files.items():
        (program.folder / name).write_bytes(content)
    prepared = replace(program.prepared, main=built.main)
    return replace(program, prepared=prepared, env={**program.env, **prepared.host_env})
