"""One member behind several folder spellings, git identities and logins."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from study.files import nfc
from study.workspace.settings import Member


def _key(name: str) -> str:
    login = re.fullmatch(r"(?:\d+\+)?(.+)@users\.noreply\.github\.com", name)
    return nfc(login[1] if login else name).casefold()


class People:
    def __init__(self, members: Iterable[Member], folder_names: Iterable[str]) -> None:
        rarest_first = [name for name, _ in reversed(Counter(folder_names).most_common())]
        self._names = {_key(name): name for name in rarest_first}
        for member in members:
            self._names |= {_key(alias): member.name for alias in (member.name, *member.aliases)}

    def find(self, *identities: str) -> str | None:
        return next(filter(None, (self._names.get(_key(identity)) for identity in identities)), None)

    def learn(self, sightings: Iterable[tuple[str, str]]) -> None:
        """Give each unknown identity to the member in whose folder it was most often seen adding files."""
        seen: dict[str, Counter[str]] = defaultdict(Counter)
        for identity, member in sightings:
            seen[_key(identity)][member] += 1
        self._names = {key: members.most_common(1)[0][0] for key, members in seen.items()} | self._names
