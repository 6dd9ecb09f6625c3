"""Play by guessing the opponent's team, and treating both hands as open.

This is best play once both teams are known. It is also where training starts.
"""

from functools import lru_cache
from typing import Final

from cardrules.pokedumb.solver.knowledge import Public, fitting, teams
from cardrules.pokedumb.solver.matrix import Mix
from cardrules.pokedumb.solver.positions import RING, Counts, as_pile, position_mix, value_after

_SHORTFALL: Final = 0.004  # given up in a position to end a standoff in hundreds of rounds, not millions
_ESCAPE: Final = _SHORTFALL / 2  # a wrong card costs at most 2


def guessing_mix(hand: Counts, opponent: Public) -> Mix:
    """The mean of the open-hand mixes against each hand that the opponent may hold, in the ring's order."""
    mixes = [_open_mix(hand, other) for other in possible_hands(opponent)]
    return tuple(sum(shares) / len(mixes) for shares in zip(*mixes, strict=True))


@lru_cache(maxsize=4096)
def is_down_to_one_symbol(side: Public) -> bool:
    """Whether a side is known to have no choice of card, so that no secret matters against it."""
    first, *others = possible_hands(side)
    return not others and max(first) == sum(first)


@lru_cache(maxsize=4096)
def possible_hands(side: Public) -> tuple[Counts, ...]:
    return tuple(map(side.hand, fitting(teams(side.team_size), side)))


@lru_cache(maxsize=1 << 16)
def _open_mix(hand: Counts, other: Counts) -> Mix:
    shares = position_mix(as_pile(hand), as_pile(other), _SHORTFALL)
    mix = [shares.get(card, 0.0) for card in RING]
    usual = mix.index(max(mix))
    spare = [card for card, copies in enumerate(hand) if copies and card != usual]
    if spare and other[usual] == sum(other):
        # Against one symbol a tie gains nothing: win, or shed cards until only ties are left.
        best = max(spare, key=lambda card: value_after(hand, other, card, usual))
        return tuple(float(card == best) for card in range(len(RING)))
    if spare and other[usual] and mix[usual] > 1 - _ESCAPE / 2:
        # Best play may tie for ever here. Now and then, play the next best answer to the tying card.
        mix = [share * (1 - _ESCAPE) for share in mix]
        mix[max(spare, key=lambda card: value_after(hand, other, card, usual))] += _ESCAPE
    return tuple(mix)
