"""Calls a function of a problem's own script. The request is on standard input; the reply goes to a file."""

import marshal
import os
import sys

FOLDER = os.path.dirname(__file__)


def check(script, given, output, expected):
    texts = [data.decode(errors="replace").replace("\r\n", "\n") for data in (given, output, expected)]
    run = type(sys.implementation)(input=texts[0], output=texts[1], expected=texts[2])
    complaint = script.check(run)
    if complaint is not None and not isinstance(complaint, str):
        raise TypeError(f"check() must return None or a string, not {complaint!r}")
    return complaint


def generate(script, *orders):
    """Each input comes with the random choices that made it, so that it can be remade from simpler ones."""
    import random

    class Replay(random.Random):
        def start(self, seed, choices):
            self.fresh, self.given, self.made = random.Random(seed), iter(choices), []
            return self

        def _randbelow(self, bound):
            choice = next(self.given, None)
            self.made.append(self.fresh.randrange(bound) if choice is None else min(choice, bound - 1))
            return self.made[-1]

        def getrandbits(self, bits):
            return self._randbelow(1 << bits)

        def random(self):
            return self._randbelow(1 << 53) / (1 << 53)

    replies = []
    for size, seed, choices in orders:
        rng = Replay().start(seed, choices)
        text = script.generate(size, rng)
        if not isinstance(text, str):
            raise TypeError(f"generate() must return a string, not {type(text).__name__}")
        replies.append((text, rng.made[:2000]))
    return replies


def draw(script):
    return str(script.draw())


name, function, arguments = marshal.loads(sys.stdin.buffer.read())
sys.path.append(FOLDER)
reply = globals()[function](__import__(name), *arguments)
with open("study-output", "w", encoding="utf-8") as file:
    file.write("[null]" if reply is None else __import__("json").dumps([reply]))
