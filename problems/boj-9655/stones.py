"""The stone game, solved for whichever rules problem.toml gives as parameters."""

import json
import os

RULES = json.loads(os.environ["STUDY_PARAMETERS"])


def first_player_wins(stones):
    """Fills in who wins for 0, 1, 2, ... stones, and skips ahead once the recent results repeat."""
    takes = RULES["take"]
    # With no stones left, the opponent took the last one.
    wins = [RULES["last_stone"] == "loses"]
    seen = {}
    while len(wins) <= stones:
        left = len(wins)
        recent = tuple(wins[-max(takes) :])
        if recent in seen:
            start = seen[recent]
            return wins[start + (stones - start) % (left - start)]
        seen[recent] = left
        wins.append(any(not wins[left - take] for take in takes if take <= left))
    return wins[stones]
