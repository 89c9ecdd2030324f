"""Every problem that a workspace knows: its own, laid over the built-in ones. Each is read on demand."""

import functools
import glob
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from study import files
from study.catalog import library, links
from study.catalog.folders import read_problem, scripts_in
from study.catalog.own_tests import with_own_tests
from study.catalog.problem import Problem, is_called_by_study
from study.catalog.sites import address_of, site_of
from study.catalog.stored_tests import tests_in
from study.errors import StudyError, did_you_mean, suggest
from study.messages import Message, msg
from study.model import ProblemMatch, ProblemSource
from study.tables import Table

# Asking the system about a longer name raises an error.
_LONGEST_PATH = 1000
_MOST_SUGGESTIONS = 3


@dataclass(frozen=True)
class _Folder:
    path: Path
    # Links in the folder may not leave this one.
    root: Path

    @property
    def id(self) -> str:
        return files.nfc(self.path.name)

    @functools.cached_property
    def table(self) -> Table:
        return Table.load(self.path / "problem.toml", self.root)

    @functools.cached_property
    def _names(self) -> library.Listing:
        """A broken file gives none. It must not keep other problems from being found."""
        try:
            table = self.table
            aliases, other_titles = table.items("aliases", str), table.items("other_titles", str)
            return library.Listing(
                self.id, table.get("title", str, ""), table.get("url", str, ""), aliases, other_titles
            )
        except StudyError:
            return library.Listing(self.id, "", "")

    @property
    def title(self) -> str:
        return self._names.title

    @property
    def other_titles(self) -> Sequence[str]:
        return self._names.other_titles

    @property
    def url(self) -> str:
        return self._names.url

    @property
    def other_names(self) -> list[str]:
        names = [*self._names.aliases, self.url.rstrip("/"), links.find_problem(self.url)]
        return [name for name in names if name]


def answers_to_title(title: str, name: str) -> bool:
    return files.fold(name) in library.folded_titles(title)


def _key(name: str) -> str:
    return files.nfc(name).casefold()


def folder_named(name: str | None) -> Path | None:
    """The problem's folder that a user typed in place of an id, if that is what `name` is."""
    if not name or len(name) >= _LONGEST_PATH or links.URL.match(name):
        return None
    path = Path(name).absolute()
    folder = path.parent if path.name == "problem.toml" else path
    return folder.resolve() if (folder / "problem.toml").is_file() else None


class Catalog:
    def __init__(self, root: Path, extra_folder: Path | None = None, *, uses_library: bool = True) -> None:
        """`extra_folder` is a problem from anywhere on the disk, which goes before any other of its id.

        With the library off, its problems keep their names and judge nothing.
        """
        self.root = root
        self.uses_library = uses_library
        self._extra_folder = extra_folder
        self._problems: dict[str, Problem] = {}

    def reread(self) -> "Catalog":
        """One that sees what has been written since."""
        return Catalog(self.root, uses_library=self.uses_library)

    @functools.cached_property
    def _own_paths(self) -> dict[str, Path]:
        """What lies under the workspace's problems/. In study's own repository, that is the library."""
        folder = self.root / "problems"
        paths = [] if folder == library.FOLDER else sorted(folder.glob("*/"))
        return {files.nfc(path.name): path for path in paths}

    @functools.cached_property
    def _folders(self) -> dict[str, _Folder]:
        paths = [path for path in self._own_paths.values() if (path / "problem.toml").exists()]
        folders = [_Folder(path, self.root) for path in paths]
        if self._extra_folder:
            folders.append(_Folder(self._extra_folder, self._extra_folder))
        return {folder.id: folder for folder in folders}

    @functools.cached_property
    def _own_ids(self) -> dict[str, str]:
        return {_key(problem): problem for problem in self._folders}

    @functools.cached_property
    def _own_names(self) -> dict[str, str]:
        return {_key(name): folder.id for folder in self._folders.values() for name in folder.other_names}

    @property
    def ids(self) -> list[str]:
        built_in = library.listings() if self.uses_library else ()
        return list(dict.fromkeys([*built_in, *self._folders]))

    @property
    def ids_with_files(self) -> list[str]:
        """Those that may store or borrow tests. Reading the rest of the library would take a second."""
        built_in = [listing.id for listing in library.listings().values() if listing.stores_tests]
        return list(dict.fromkeys([*built_in, *self._own_paths, *self._folders]))

    def is_built_in(self, problem: str) -> bool:
        """Whether the library has it, and the group has none of its own in its place."""
        return self.uses_library and problem in library.listings() and problem not in self._folders

    def is_listed(self, problem: str) -> bool:
        """Whether the library knows it, be that on or off."""
        return problem in library.listings()

    def has_own_folder(self, problem: str) -> bool:
        return problem in self._own_paths or problem in self._folders

    def _look_up(self, name: str) -> str | None:
        key = _key(name)
        if own := self._own_ids.get(key) or self._own_names.get(key):
            return own
        built_in = library.ids_by_name().get(key)
        # Tests in a folder such as problems/leetcode-1 stay with that name.
        if not built_in or (built_in != key and site_of(key) and key in self._own_paths):
            return None
        return self._own_names.get(built_in, built_in)

    def known(self, name: str) -> str | None:
        """The id of the problem with this id, alias, link or short name, if it has a folder."""
        return self._look_up(name.rstrip("/")) or self._look_up(links.id_for(name))

    def canonical(self, name: str) -> str:
        if known := self.known(name):
            return known
        problem = links.id_for(name)
        return next(filter(self._is_stored, links.card_ids(problem)), problem)

    def _is_stored(self, problem: str) -> bool:
        return self.has_own_folder(problem) or any(self.root.glob(f"submissions/*/{glob.escape(problem)}"))

    def match(
        self, name: str, source: ProblemSource, *, guessed: bool = False, title: str = "", url: str = ""
    ) -> ProblemMatch:
        """`title` and `url` serve for a problem that has no folder to give them. An id is no title."""
        problem = self.canonical(name)
        if listed := self._folders.get(problem) or library.listings().get(problem):
            best_title = title if title and listed.title == problem else listed.title
            return ProblemMatch(problem, source, guessed, best_title, listed.url)
        return ProblemMatch(problem, source, guessed, title, url or address_of(problem))

    @functools.cached_property
    def _own_by_title(self) -> dict[str, list[str]]:
        namesakes = defaultdict(list)
        for folder in self._folders.values():
            for title in library.folded_titles(folder.title, folder.other_titles):
                namesakes[title].append(folder.id)
        return namesakes

    @property
    def folded_titles(self) -> set[str]:
        return {*self._own_by_title, *library.by_title()}

    def titled(self, name: str) -> list[str]:
        own = self._own_by_title.get(files.fold(name))
        return own or [self.canonical(listing.id) for listing in library.titled(name)]

    def suggestion(self, name: str) -> Message | None:
        if titled := self.titled(name):
            return suggest(titled[:_MOST_SUGGESTIONS])
        # Among hundreds of judges' ids, some would resemble any name.
        built_in = [known for known in library.ids_by_name() if not site_of(known)]
        own = [known for known in self._own_names | self._own_ids if "/" not in known]
        return did_you_mean(_key(name), [*built_in, *own])

    def resolve(self, name: str, in_use: Collection[str] = ()) -> str | None:
        """The id that a user means. One with no folder needs a judge's id, a link, or to be `in_use`."""
        if folder := folder_named(name):
            return files.nfc(folder.name)
        problem = self.canonical(name)
        exists = self.known(problem) or problem in in_use or site_of(problem) or links.URL.match(name)
        return problem if exists else None

    def __getitem__(self, problem: str) -> Problem:
        whole = self._get(problem, borrowers=())
        return whole.without_library() if whole.is_from_library and not self.uses_library else whole

    def readable(self, problem: str | None) -> Problem:
        """A blank one for no problem, or a broken one. Whoever judges it asks for `fault_in` first."""
        try:
            return self[problem] if problem else Problem("")
        except StudyError:
            return Problem(problem or "")

    def fault_in(self, problem: str) -> StudyError | None:
        try:
            self[problem]
        except StudyError as error:
            return error
        return None

    def faults(self) -> list[StudyError]:
        return list(filter(None, map(self.fault_in, self._own_paths)))

    @property
    def own_folders(self) -> list[str]:
        """The names of the folders under the workspace's problems/."""
        return list(self._own_paths)

    def _get(self, problem: str, borrowers: tuple[str, ...]) -> Problem:
        if problem not in self._problems:
            self._problems[problem] = self._read(problem, borrowers)
        return self._problems[problem]

    def _read(self, problem: str, borrowers: tuple[str, ...]) -> Problem:
        find_lender = functools.partial(self._lender, borrowers=(*borrowers, problem))
        if own := self._folders.get(problem):
            return read_problem(own.table, own.root, find_lender)
        if problem in library.listings():
            built_in = _Folder(library.FOLDER / problem, files.BUILTIN)
            bare = read_problem(built_in.table, built_in.root, find_lender)
        else:
            bare = Problem(problem, url=address_of(problem))
        if problem not in self._own_paths:
            return bare
        folder = self._own_paths[problem]
        scripts = scripts_in(folder, self.root)
        if any(map(is_called_by_study, scripts)):
            # Its own come first, so that its reference wins over the library's in another language.
            bare = replace(bare, scripts=scripts | bare.scripts | scripts)
        return with_own_tests(bare, tests_in(folder, self.root))

    def _lender(self, table: Table, key: str, borrowers: tuple[str, ...]) -> Problem | None:
        name = table.get(key, str, None)
        if name is None:
            return None
        lender = self.known(name)
        if not lender:
            complaint = msg("names {name!r}, which is not a problem here", name=name)
            raise table.error(key, complaint, self.suggestion(name))
        if lender in borrowers:
            raise table.error(
                key, msg("borrows in a circle"), msg("Name a problem that has these files itself.")
            )
        return self._get(lender, borrowers)


def unknown_problem(name: str, hint: Message) -> StudyError:
    return StudyError(msg("there is no problem called {name!r}", name=name), hint=hint)
