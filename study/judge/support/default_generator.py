"""The generator for a problem that has none: one integer, or a function's arguments within simple ranges."""

import json
import os

SPACE = json.loads(os.environ["STUDY_PARAMETERS"])


def value(kind, size, rng):
    if kind.endswith("[]"):
        return [value(kind[:-2], size, rng) for _ in range(size)]
    if kind in ("ListNode", "TreeNode"):
        return value("int[]", size, rng)
    if kind in ("char", "string"):
        return "".join(rng.choice("abc") for _ in range(size if kind == "string" else 1))
    if kind == "bool":
        return bool(rng.randrange(2))
    return round(rng.uniform(*SPACE["values"]), 3) if kind == "float" else rng.randint(*SPACE["values"])


def generate(size, rng):
    if SPACE["params"] in (["int"], ["long"]):
        return f"{size}\n"
    return "".join(json.dumps(value(kind, size, rng)) + "\n" for kind in SPACE["params"])
