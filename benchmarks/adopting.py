"""How rightly `study init` alone reads groups: python benchmarks/adopting.py GROUPS.tsv CLONES

GROUPS.tsv has the columns `repository`, `commit` and `member_regex`. The pattern's first group is a file's
true member; `git-author` stands for the author of its first commit. CLONES holds a clone of each, named
OWNER+NAME, and is not changed. Only `init` and `list` run, so none of the groups' code is built.
"""

import contextlib
import csv
import json
import re
import subprocess
import sys
import tempfile
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from study.catalog.sites import site_of
from study.languages.table import Languages

ENOUGH = 0.9
# In the file's name or its folder's. A date is not one, nor are the digits of a login.
NUMBER = re.compile(r"(?<!\d)(?!(?:20)?2\d[01]\d[0-3]\d(?!\d)|20[12]\d(?!\d)|0\d{3}$)\d{4,6}(?!\d)")


@dataclass(frozen=True)
class Score:
    repository: str
    files: int
    right: int
    not_listed: int
    numbered: int
    with_id: int
    doubted: bool

    def row(self) -> str:
        ids = f"{self.with_id / self.numbered:.1%}" if self.numbered else ""
        right = f"{self.right / self.files:.1%}"
        cells = (self.repository, self.files, right, self.not_listed, self.numbered, ids)
        return f"| {' | '.join(map(str, cells))} | {'yes' if self.doubted else ''} |"


def run(folder: Path, *command: str, check: bool = True) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, check=check, capture_output=True, encoding="utf-8")


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def first_author(folder: Path, path: str) -> str:
    """Through moves. git also follows a copy under another name, of a template or even of an empty file."""
    log = run(folder, "git", "log", "--follow", "--name-status", "--format=@%aN", "--", f":(literal){path}")
    author = ""
    for line in log.stdout.splitlines():
        status, *paths = line.split("\t")
        if line.startswith("@"):
            author = line.removeprefix("@")
        elif status.startswith("C") and len({Path(one).name for one in paths}) > 1:
            break
    return nfc(author)


def true_members(folder: Path, pattern: str) -> dict[str, str]:
    """For every source file in git that the pattern gives one, whether `study` lists it or not.

    A hidden folder below the top holds an editor's copies, which are no solutions.
    """
    languages = Languages()
    paths = run(folder, "git", "ls-files", "-z").stdout.split("\0")
    sources = [path for path in paths if languages.of_file(path) and "/." not in path]
    if pattern == "git-author":
        return {nfc(path): author for path in sources if (author := first_author(folder, path))}
    found = ((path, re.search(pattern, path)) for path in map(nfc, sources))
    return {path: member[1] for path, member in found if member and not member[1].startswith(".")}


def has_number(path: str, member: str) -> bool:
    stem, _, _ = path.rpartition(".")
    return any(NUMBER.search(name.replace(member, "")) for name in stem.split("/")[-2:])


@contextlib.contextmanager
def checked_out(group: dict[str, str], clone: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        run(folder, "git", "clone", "--shared", "--no-checkout", str(clone), ".")
        # A clone may lack its largest files, which git then reports.
        run(folder, "git", "checkout", group["commit"], check=False)
        yield folder


def groups_in(table: Path, clones: Path) -> Iterator[tuple[dict[str, str], Path]]:
    for row in csv.DictReader(table.read_text(encoding="utf-8").splitlines(), delimiter="\t"):
        yield row, clones.resolve() / row["repository"].replace("/", "+")


def score(group: dict[str, str], clone: Path) -> Score:
    with checked_out(group, clone) as folder:
        said = run(folder, sys.executable, "-m", "study", "init", "--locale", "en")
        listing = run(folder, sys.executable, "-m", "study", "list", "--format", "json")
        truth = true_members(folder, group["member_regex"])
    listed = {nfc(solution["path"]): solution for solution in json.loads(listing.stdout)["solutions"]}
    read = {path: listed.get(path, {}) for path in truth}
    numbered = [path for path, member in truth.items() if has_number(path, member)]
    return Score(
        repository=group["repository"],
        files=len(truth),
        right=sum((read[path].get("member") or "").casefold() == truth[path].casefold() for path in truth),
        not_listed=len(truth.keys() - listed.keys()),
        numbered=len(numbered),
        with_id=sum(site_of(read[path].get("problem")) is not None for path in numbered),
        doubted="not sure" in said.stderr,
    )


if __name__ == "__main__":
    print("| Group | Files | Right member | Not listed | With a number | Of those, with an id | Doubted |")
    print("|---|--:|--:|--:|--:|--:|---|")
    scores = []
    for group, clone in groups_in(*map(Path, sys.argv[1:])):
        scores.append(score(group, clone))
        print(scores[-1].row(), flush=True)
    good = sum(one.right >= ENOUGH * one.files for one in scores)
    with_id, numbered = sum(one.with_id for one in scores), sum(one.numbered for one in scores)
    print(f"\n{good} of {len(scores)} groups have the right member on {ENOUGH:.0%} of their files.")
    print(f"{with_id} of {numbered} files with a number have a judge's id ({with_id / numbered:.1%}).")
