"""Finding a language's programs on this machine, and the folders that they need to read."""

import functools
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from study.languages.packages import installations, packages
from study.languages.table import PLACEHOLDER, Language
from study.messages import Message, joined, msg

# Version managers that serve many languages, in the form of `Installation.homes`.
_MANAGERS = {"ASDF_DATA_DIR": ".asdf", "MISE_DATA_DIR": ".local/share/mise"}
# Folders under the home folder whose bin/ serves many programs, and that hold private files too.
_SHARED_PREFIXES = ("", ".local", ".cargo")
STUB_FOLDER = "/usr/bin"


class MissingToolchain(Exception):
    """A language cannot run here. The message says how to get it."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


@functools.cache
def own_python() -> str:
    """The interpreter behind any virtual environment: it sees none of study's packages."""
    return os.path.realpath(getattr(sys, "_base_executable", sys.executable))


@functools.cache
def _home_by(finder: str) -> str:
    import subprocess

    return subprocess.run([finder], capture_output=True, text=True, stdin=subprocess.DEVNULL).stdout.strip()


def _which(name: str, search_path: str | None = None) -> str | None:
    """The real program behind a stub, which could not find it from inside the sandbox."""
    found = shutil.which(name, path=search_path)
    if not found or os.path.dirname(found) != STUB_FOLDER:
        return found
    for package in packages().values():
        for variable, finder in package.installation.finders.items():
            if name in package.installation.helpers and os.path.exists(finder):
                home = os.environ.get(variable) or _home_by(finder)
                return shutil.which(name, path=os.path.join(home, "bin")) if home else None
    return found


def _install_folder(program: Path, shared: set[Path]) -> Path:
    prefix = program.parent.parent
    if program.parent.name != "bin" or prefix in shared:
        return program if program.parent in shared else program.parent
    return prefix


def _filled(word: str, values: dict[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: values.get(found["name"], ""), word)


class Toolchain(NamedTuple):
    language: Language
    tool: str
    env: tuple[tuple[str, str], ...]
    readable: tuple[Path, ...]
    # Changes when a program is upgraded or replaced.
    fingerprint: tuple[object, ...]

    def argv(self, words: tuple[str, ...], **values: str) -> tuple[str, ...]:
        values |= {"tool": self.tool, "python": own_python(), "pathsep": os.pathsep}
        first, *rest = (_filled(word, values) for word in self._with_stack(words))
        return (first if os.path.isabs(first) else self.program(first), *rest)

    def _with_stack(self, words: tuple[str, ...]) -> Iterator[str]:
        for word in words:
            yield from self.language.stack if word == "{stack}" else [word]

    def program(self, name: str) -> str:
        """Prefer the one beside the compiler: one JDK's classes may not run on another's `java`."""
        found = _which(name, os.path.dirname(self.tool)) or _which(name)
        if not found:
            raise _missing(self.language, name)
        return os.path.abspath(found)


def _missing(language: Language, name: str) -> MissingToolchain:
    lack = msg(
        "{language} needs {program}, which is not on this machine.", language=language.name, program=name
    )
    if not language.install:
        return MissingToolchain(lack)
    return MissingToolchain(joined([lack, msg("Install it with: {command}", command=language.install)], " "))


def _manager_folders() -> dict[str, str]:
    folders = {}
    for variable, default in (installations().homes | _MANAGERS).items():
        folder = os.environ.get(variable) or (default and str(Path.home() / default))
        if folder and os.path.isdir(folder):
            folders[variable] = folder
    return folders


def _named_programs(language: Language) -> list[str]:
    """The programs that its commands start by name, and not through a placeholder."""
    starts = [command[0] for command in (language.build, language.run) if command]
    return [word for word in starts if "{" not in word]


def _find_tool(language: Language) -> str:
    names = language.tool or _named_programs(language) or ["{python}"]
    candidates = [name.replace("{python}", own_python()) for name in names]
    for candidate in candidates:
        if found := _which(candidate):
            return os.path.abspath(found)
    raise _missing(language, candidates[0])


def _find_all(names: Iterable[str], search_path: str) -> list[Path]:
    return [Path(found) for name in names if (found := _which(name, search_path))]


def _conda_variables(tool: str) -> dict[str, str]:
    """conda's wrapper scripts need this even when nothing is activated."""
    prefix = Path(tool).parent.parent
    return {"CONDA_PREFIX": str(prefix)} if (prefix / "conda-meta").is_dir() else {}


def _readable(programs: list[Path], managers: dict[str, str]) -> tuple[Path, ...]:
    home = Path.home()
    shared = {*(home / name for name in _SHARED_PREFIXES), *home.parents}
    folders = {_install_folder(path, shared) for link in set(programs) for path in (link, link.resolve())}
    return tuple(sorted(folders | set(map(Path, managers.values()))))


def _fingerprint(programs: list[Path], managers: dict[str, str]) -> tuple[object, ...]:
    stamped = list(programs)
    for variable, pattern in installations().managed.items():
        if variable in managers:
            stamped += Path(managers[variable]).glob(pattern)
    return tuple((str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in stamped)


def locate(language: Language) -> Toolchain:
    if not language.run:
        raise MissingToolchain(
            msg(
                "{language} is not set up. Give [languages.{id}] a `run` in study.toml.",
                language=language.name,
                id=language.id,
            )
        )
    tool = _find_tool(language)
    search_path = os.pathsep.join([os.path.dirname(tool), os.environ.get("PATH", "")])
    programs = _find_all([tool, *_named_programs(language)], search_path)
    # kotlinc starts `java` by name, and must not meet the stub first.
    search_path = os.pathsep.join([*dict.fromkeys(str(program.parent) for program in programs), search_path])
    managers = _manager_folders()
    env = managers | {"PATH": search_path} | _conda_variables(tool)
    return Toolchain(
        language,
        tool,
        env=(*env.items(), *language.env),
        readable=_readable(programs + _find_all(installations().helpers, search_path), managers),
        fingerprint=_fingerprint(programs, managers),
    )
