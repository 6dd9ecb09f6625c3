"""A strategy that the check must reject: guess the opponent's hand, and play as if both were open."""

from collections.abc import Sequence
from random import Random
from typing import Final

import numpy as np

from cardrules.pokedumb import STAY, Choose, Move, NameTeam, Phase, View, solver
from cardrules.pokedumb.solver.guessing import guessing_mix
from cardrules.pokedumb.solver.knowledge import CARDS, Public, public, remembered
from cardrules.pokedumb.solver.positions import RING, Counts, counted
from proofs.hidden_teams.duel import Opponent
from proofs.hidden_teams.grid import Floats

_EXPLORE: Final = 0.02  # the share of its cards that it picks at random


def weights(team: Counts, own: Public, opponent: Public) -> Floats:
    return np.array(_mix(own.hand(team), opponent))


def _mix(hand: Counts, opponent: Public) -> list[float]:
    at_random = _EXPLORE / (CARDS - hand.count(0))
    shares = guessing_mix(hand, opponent)
    return [
        (1 - _EXPLORE) * share + at_random if copies else 0.0
        for share, copies in zip(shares, hand, strict=True)
    ]


def _chances(view: View) -> dict[Move, float]:
    if view.phase is Phase.TEAM:
        return {NameTeam(team): chance for team, chance in solver.team_mix(view.team_size).items()}
    if view.phase is Phase.SWITCH:
        return {STAY: 1.0}
    other = view.sides[1 if view.seat == 0 else 0]
    mix = _mix(counted(view.hand), remembered(public(view.team_size, other.discard, other.shown)))
    return {Choose(card): share for card, share in zip(RING, mix, strict=True) if share}


class _Agent:
    def choose(self, view: View, actions: Sequence[Move], rng: Random) -> Move:
        chances = _chances(view)
        return rng.choices(list(chances), list(chances.values()))[0]


OPEN_HAND: Final = Opponent(_Agent(), _chances)
