"""Solutions that members wrote together, and signed together: `1234_member-a_member-b`, `1234_abcxyz`."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from study.discovery.index import Index
from study.files import nfc
from study.model import Role, Solution


def partners_copies(index: Index, solutions: Iterable[Solution]) -> Iterator[Solution]:
    """A file is judged as one member's. Here it is again for each other member whom its name has."""
    layout = index.workspace.settings.layout
    if not layout.has_signed_files or not layout.members:
        return
    name = "|".join(map(re.escape, sorted(layout.members, key=len, reverse=True)))
    one = re.compile(name, re.IGNORECASE)
    several = re.compile(rf"(?<![^\W_])(?:(?:{name})[\W_]?){{2,}}(?![^\W\d_])", re.IGNORECASE)
    for solution in solutions:
        signature = several.search(nfc(posixpath.splitext(solution.name)[0]))
        if signature and solution.role is Role.SOLUTION:
            signers = dict.fromkeys(map(index.people.find, one.findall(signature[0])))
            yield from (replace(solution, member=signer) for signer in signers if signer != solution.member)
