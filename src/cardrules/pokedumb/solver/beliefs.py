"""The strategy's memory: what an opponent who knows the strategy would believe about its team.

The strategy is defined as if it rounded that belief to a grid after each round, at random and in a way
that keeps the belief true (Lovejoy, 1991). That makes its states finite in number, so that it can be
certified. No dice are rolled here: playing the mean over all roundings gives every card the same chance.
"""

from functools import cache, lru_cache
from math import comb
from typing import Final

from attrs import frozen

from cardrules.core.messages import needs_extra
from cardrules.pokedumb.solver import strategy
from cardrules.pokedumb.solver.guessing import possible_hands
from cardrules.pokedumb.solver.knowledge import (
    CARDS,
    Public,
    beats,
    fitting,
    public,
    remembered,
    standard_turn,
)
from cardrules.pokedumb.solver.positions import Counts
from cardrules.pokedumb.solver.strategy import Family, Floats
from cardrules.pokedumb.state import LONGEST_HISTORY

with needs_extra("solver"):
    import numpy as np

GRID_POINTS: Final = 1001
_LEAST_VARIETY: Final = 0.002  # so that ties end
_STANDOFF_VARIETY: Final = 0.02  # so that they end soon when the opponent may be unable to end them
_MOST_STEPS: Final = 20
_NEVER: Final = 1e-200  # keeps a belief in being when a player has long ignored the advice


@cache
def grid_steps(teams: int, points: int = GRID_POINTS) -> int:
    """Into how many equal parts a belief over these teams is cut, on a grid of at most so many points."""
    return max(steps for steps in range(1, _MOST_STEPS + 1) if comb(steps + teams - 1, steps) <= points)


@lru_cache(maxsize=4096)
def least_variety(opponent: Public) -> tuple[float, ...]:
    """For each card, the least chance of playing another when it is the favourite."""
    hands = possible_hands(opponent)
    return tuple(
        _STANDOFF_VARIETY
        if opponent.known[card] > opponent.discarded[card] and any(hand[card] == sum(hand) for hand in hands)
        else _LEAST_VARIETY
        for card in range(CARDS)
    )


@frozen(eq=False)
class Memory:
    """A battle so far, for every team of one family that fits it."""

    family: Family
    own: Public
    opponent: Public
    beliefs: Floats  # [rounding, team]
    chances: Floats  # [rounding]

    @property
    def teams(self) -> tuple[Counts, ...]:
        return fitting(self.family.teams, self.own)

    def mix(self, team: Counts) -> Floats:
        """How often a player who has this team plays each card now."""
        place = self.teams.index(team)
        shares: Floats = self.chances @ _plays(self)[:, place]
        return shares / float(shares.sum())


@lru_cache(maxsize=1024)
def blank(family: Family, own: Public, opponent: Public) -> Memory:
    """The memory of one who knows only what is on the table."""
    own, opponent = remembered(own), remembered(opponent, family.detailed)
    teams = len(fitting(family.teams, own))
    return Memory(family, own, opponent, np.full((1, teams), 1 / teams), np.ones(1))


def at_start(family: Family) -> Memory:
    return blank(family, public(family.team_size), public(family.team_size))


@lru_cache(maxsize=LONGEST_HISTORY)  # a battle is replayed for each advice, so a whole one must fit
def after(memory: Memory, card: int, reply: int) -> Memory:
    """The memory once the strategy's ``card`` has met the opponent's ``reply``."""
    family = memory.family
    own = remembered(memory.own.after(card, beats(reply, card)))
    opponent = remembered(memory.opponent.after(reply, beats(card, reply)), family.detailed)
    holders = [place for place, team in enumerate(memory.teams) if own.fits(team)]
    if len(holders) == 1:
        return blank(family, own, opponent)
    joint = _plays(memory)[:, holders, card] * memory.chances[:, None]
    joint = np.vstack([joint[joint.sum(axis=1) > _NEVER], _NEVER * np.eye(len(holders))])
    beliefs, chances = _rounded(joint)
    return Memory(family, own, opponent, beliefs, chances / chances.sum())


@lru_cache(maxsize=256)
def _plays(memory: Memory) -> Floats:
    """For each rounding, the chance of each team and card together."""
    family, book = memory.family, strategy.shipped(memory.family)
    turns = np.array([standard_turn(team) for team in memory.teams])
    weights = [
        strategy.weights(family, book, team, memory.own, memory.opponent)[(turns - turn) % CARDS]
        for team, turn in zip(memory.teams, turns, strict=True)
    ]
    mixes = np.stack([memory.beliefs @ each for each in weights], axis=1)
    mixes /= mixes.sum(axis=2, keepdims=True)
    favourite = np.arange(CARDS) == mixes.argmax(axis=2, keepdims=True)
    rest = np.where(favourite, 0, mixes).sum(axis=2, keepdims=True)
    least = (favourite @ least_variety(memory.opponent))[:, :, None]
    too_rare = (rest > 0) & (rest < least)
    varied = np.where(favourite, 1 - least, mixes * least / np.where(too_rare, rest, 1))
    plays: Floats = np.where(too_rare, varied, mixes) * memory.beliefs[:, :, None]
    return plays


def _rounded(joint: Floats) -> tuple[Floats, Floats]:
    """Splits each row over the corners of its cell of the grid. Gives the grid points and their totals."""
    teams, totals = joint.shape[1], joint.sum(axis=1, keepdims=True)
    steps = grid_steps(teams)
    heads = np.cumsum(joint[:, :-1], axis=1) / totals * steps
    floors = np.minimum(np.floor(heads), steps - 1)
    # From one corner to the next, one more head is rounded up, the largest remainder first.
    order = np.argsort(heads - floors, axis=1, kind="stable")[:, ::-1]
    remainders = np.take_along_axis(heads - floors, order, axis=1)
    shares = -np.diff(remainders, axis=1, prepend=1.0, append=0.0) * totals
    digits = (steps + 1.0) ** np.arange(teams - 1)
    corners = np.cumsum(np.column_stack([floors @ digits, digits[order]]), axis=1)
    numbers, which = np.unique(corners[shares > 0], return_inverse=True)
    parts = np.diff(numbers[:, None] // digits % (steps + 1), axis=1, prepend=0, append=steps)
    return parts / steps, np.bincount(which, shares[shares > 0]).astype(np.float64)
