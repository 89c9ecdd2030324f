"""How rightly rounds and assigned problems are read: python benchmarks/rounds.py GROUPS.tsv CLONES

The arguments are those of adopting.py. Only `study init` has set each group up, and no code is built.
"""

import re
import sys
from pathlib import Path

from adopting import checked_out, groups_in, nfc, run

from study.catalog import links
from study.commands.shared.registers import gather
from study.discovery.index import Index
from study.discovery.lists.finding import listed_in
from study.files import read_text
from study.workspace.root import Workspace, is_markdown

WEEK_FOLDER = re.compile(r"(?:^|/)(?:week ?(\d+)(?:~(\d+))?|(\d+) ?(?:week|주차))[^/]*/", re.IGNORECASE)
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def in_their_round(index: Index) -> list[bool]:
    """For each file in a week's folder. One that study leaves out is a miss."""
    sources = (path for path in index.placement.files if not is_markdown(path) and not index.at(path))
    rounds = dict.fromkeys(sources) | {
        solution.path: solution.round for solution in gather(index).found.solutions
    }
    hits = []
    for path, number in rounds.items():
        if folder := WEEK_FOLDER.search(nfc(path)):
            named = [int(digits) for digits in folder.groups() if digits]
            hits.append(number in range(named[0], named[-1] + 1))
    return hits


def read_from_lists(index: Index) -> list[bool]:
    """For each problem that is linked on a page on which study finds a list."""
    listed, _ = listed_in(index)
    read = {(row.path, row.match.problem) for row in listed if row.match}
    linked = set()
    for path in {row.path for row in listed}:
        text = COMMENT.sub("", read_text(index.workspace.root / path))
        linked |= {(path, index.canonical(link.problem)) for link in links.addresses_in(text) if link.problem}
    return [problem in read for problem in linked]


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)}" if hits else ""


if __name__ == "__main__":
    print("| Group | Files in their folder's round | Listed problems read |\n|---|--:|--:|")
    all_files, all_problems = [], []
    for group, clone in groups_in(*map(Path, sys.argv[1:])):
        with checked_out(group, clone) as root:
            run(root, sys.executable, "-m", "study", "init")
            index = Index(Workspace(root))
            files, problems = in_their_round(index), read_from_lists(index)
        print(f"| {group['repository']} | {share(files)} | {share(problems)} |", flush=True)
        all_files += files
        all_problems += problems
    print(f"| All | {share(all_files)} | {share(all_problems)} |")
