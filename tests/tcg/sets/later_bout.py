"""Bouts with the cards of every set, in which each step also shows that the state saves and resamples."""

import pytest

from cardrules import tcg
from cardrules.tcg.sets.loading import CATALOGUE
from tests.tcg.harness import mon
from tests.tcg.kept_rules import assert_kept_rules_are_right
from tests.tcg.sets.bout import Bout, paying, side, uses


def _as_in_1999(spec):
    """A side in which a name of the 1999 pool means that card, whatever namesakes it has gained since."""
    if isinstance(spec, dict):
        return {key: _as_in_1999(value) for key, value in spec.items()}
    if isinstance(spec, list | tuple):
        return [_as_in_1999(each) for each in spec]
    return CATALOGUE.find(spec).id if isinstance(spec, str) and CATALOGUE.printings(spec) else spec


class LaterBout(Bout):
    """Under the 1999 rules unless ``rules`` says otherwise. Give a Pokémon by its id."""

    def __init__(self, mine, theirs="Post", **options):
        super().__init__(_as_in_1999(mine), _as_in_1999(theirs), **{"pool": "wizards"} | options)

    def _step(self, action):
        super()._step(action)
        game, state = self.game, self.state
        assert_kept_rules_are_right(state)
        loaded = game.loads(game.dumps(state))
        assert (loaded, hash(loaded)) == (state, hash(state))
        if state.question and state.question.seat >= 0:
            view = self.view(self.seat)
            twin = game.resample(view, self.view(1 - self.seat).deck_list, seed=1)
            assert game.view(twin, self.seat) == view


def attack(card, name, *moves, energy=None, damage=0, bench=("Post",), foe=None, foe_bench=("Post",), **more):
    """The table after an attack and some more moves. The foe is a Post with one Water Energy.

    The attacker has just the Energy that it needs, with Lightning for each Colorless. The other
    keywords are its side's piles, such as ``hand``; those of the foe, such as ``foe_hand``; and options.
    """
    if energy is None:
        cost = next(each.letters for each in tcg.card(card).attacks if each.name == name)
        energy = paying(cost).replace("D", "K")
    piles = {key: more.pop(key) for key in list(more) if key.removeprefix("foe_") in PILES}
    mine = side(mon(card, energy, damage), *bench, **{key: piles[key] for key in PILES if key in piles})
    foe_piles = {key: piles[f"foe_{key}"] for key in PILES if f"foe_{key}" in piles}
    bout = LaterBout(mine, side(foe or mon("Post", "W"), *foe_bench, **foe_piles), **more)
    return bout.do(f"attack {name}", *moves)


PILES = ("hand", "deck", "discard", "prizes")


def play(card, mine=None, theirs="Post", **options):
    """The table as seat 0 has just played this Trainer, which is added to its hand."""
    mine = mine or side()
    return LaterBout(mine | {"hand": [card, *mine.get("hand", ())]}, theirs, **options).do(f"play {card}")


def case(card, name, script="", given=None, **changes):
    """A row for ``check_attack``: the moves after the attack, split at ``;``, and all that then differs."""
    moves = [move.strip() for move in script.split(";") if move.strip()]
    row = (card, name, moves, given or {}, changes)
    return pytest.param(row, marks=uses(card, name), id=f"{card}-{name}-{script}")


def check_attack(row):
    card, name, moves, given, changes = row
    attack(card, name, *moves, **given).expect(**changes)
