"""What a driver calls in a member's file."""

import json
from typing import NamedTuple

from study.calling import kinds
from study.calling.signature import Signature
from study.syntax.declarations import Declaration


class Routine(NamedTuple):
    signature: Signature
    # The member's name for it.
    name: str
    # None if the outline does not show it. The driver then tries the site's name.
    declared: Declaration | None = None

    @property
    def takes(self) -> list[str]:
        return [parameter.kind for parameter in self.signature.passed]

    @property
    def gives(self) -> str:
        return kinds.as_declared(self.signature.returns)

    @property
    def changes(self) -> int | None:
        return self.signature.passed_change

    def declared_type(self, position: int) -> str:
        """As the member wrote it, or empty."""
        parameters = self.declared.parameters if self.declared else ()
        return parameters[position].type if position < len(parameters) else ""


class Target(NamedTuple):
    # The class to make an object of, after the classes around it. Empty for plain functions.
    owners: tuple[str, ...]
    constructor: Routine
    methods: tuple[Routine, ...]

    @property
    def routines(self) -> tuple[Routine, ...]:
        return (self.constructor, *self.methods)

    def as_json(self) -> str:
        """For a driver that finds its routines while it runs."""
        routines = [
            {"name": one.name, "takes": one.takes, "gives": one.gives, "changes": one.changes}
            for one in self.routines
        ]
        return json.dumps({"owners": self.owners, "routines": routines})
