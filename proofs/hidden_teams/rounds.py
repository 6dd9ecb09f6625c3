"""One round, as the responder weighs it. The bound and the training both repeat this step.

A table is indexed by row, column, suspect and card. Values are one flat array, by side, node and lane.
"""

from typing import NamedTuple

import numpy as np

from cardrules.pokedumb.solver.knowledge import CARDS
from proofs.hidden_teams.grid import Floats, Ints, Values, compiled, split
from proofs.hidden_teams.model import NONE, Model


class Round(NamedTuple):
    """Working space for one round."""

    table: Floats  # [candidate, suspected candidate, card]
    repeats: Ints  # [reply]: 1 if a tie with it leads to the same side and stage
    least_variety: Floats  # [card]
    capped: Ints  # [candidate]: the favourite card, if the least variety holds it down; else NONE
    blends: Floats  # [candidate, card]: its weights, blended by the belief
    mixes: Floats  # [candidate, card]
    teams_after: Ints  # [card]: the candidates that hold it; 0 if it is never played at this belief
    belief_after: Floats
    corners: Ints  # [card]: this and the next three are the belief after the card, split over the grid
    shares: Floats
    order: Ints
    tails: Floats
    addresses: Ints  # [reply, card, corner]: where the values after the round start
    worth: Floats  # [reply, lane]: what it brings, apart from a tie that repeats


def new_round(model: Model) -> Round:
    teams = model.player.beliefs.shape[1]
    return Round(
        table=np.zeros((teams, teams, CARDS)),
        repeats=np.zeros(CARDS, dtype=np.int64),
        least_variety=np.zeros(CARDS),
        capped=np.zeros(teams, dtype=np.int64),
        blends=np.zeros((teams, CARDS)),
        mixes=np.zeros((teams, CARDS)),
        teams_after=np.zeros(CARDS, dtype=np.int64),
        belief_after=np.zeros(teams),
        corners=np.zeros((CARDS, teams), dtype=np.int64),
        shares=np.zeros((CARDS, teams)),
        order=np.zeros((CARDS, teams), dtype=np.int64),
        tails=np.zeros((CARDS, teams)),
        addresses=np.zeros((CARDS, CARDS, teams), dtype=np.int64),
        worth=np.zeros((CARDS, model.responder.lanes[0])),
    )


@compiled
def address(model: Model, side: int, node: int) -> int:
    """Where the values of a side and node start. One for each lane follows."""
    responder = model.responder
    return int(responder.first_lane[side] * len(model.player.beliefs) + node * responder.lanes[side])


@compiled
def loses(card: int, other: int) -> int:
    return 1 if 0 < (other - card) % CARDS <= 2 else 0


@compiled
def enter(model: Model, table: Floats, side: int, stage: int, now: Round) -> None:
    """Looks up all that does not depend on the belief."""
    responder, player = model.responder, model.player
    for team in range(player.candidates[stage]):
        turn = player.turn[stage, team]
        entry = table[player.row[stage, team], responder.column[side, turn]]
        for suspect in range(player.candidates[stage]):
            weights = entry[(player.turn[stage, suspect] - turn) % CARDS]
            for card in range(CARDS):
                now.table[team, suspect, card] = weights[(card - turn) % CARDS]
    for card in range(CARDS):
        now.least_variety[card] = responder.least_variety[side, card]
    for reply in range(CARDS):
        now.repeats[reply] = (
            player.after[stage, reply, 0] == stage and responder.after[side, reply, 0] == side
        )


@compiled
def look_ahead(model: Model, values: Values, side: int, stage: int, belief: Floats, now: Round) -> None:
    """Finds the strategy's mixes at a belief, the belief after each card, and what each reply is worth."""
    _mix(belief, model.player.candidates[stage], now)
    for reply in range(CARDS):
        for lane in range(model.responder.lanes[side]):
            now.worth[reply, lane] = 0.0
    for card in range(CARDS):
        _update_belief(model, stage, belief, card, now)
        if now.teams_after[card]:
            for reply in range(CARDS):
                if model.responder.after[side, reply, 0] != NONE:
                    _add_worth(model, values, side, stage, reply, card, now)


@compiled
def _mix(belief: Floats, teams: int, now: Round) -> None:
    for team in range(teams):
        total = 0.0
        for card in range(CARDS):
            blend = 0.0
            for suspect in range(teams):
                blend += belief[suspect] * now.table[team, suspect, card]
            now.blends[team, card] = blend
            total += blend
        scale = 1 / total
        for card in range(CARDS):
            now.mixes[team, card] = now.blends[team, card] * scale
        now.capped[team] = _vary(now.mixes[team], now.least_variety)


@compiled
def _vary(mix: Floats, least_variety: Floats) -> int:
    favourite, rest = 0, 0.0
    for card in range(1, CARDS):
        if mix[card] > mix[favourite]:
            favourite = card
    for card in range(CARDS):
        if card != favourite:
            rest += mix[card]
    least = least_variety[favourite]
    if not 0 < rest < least:
        return NONE
    for card in range(CARDS):
        mix[card] *= least / rest
    mix[favourite] = 1 - least
    return favourite


@compiled
def _update_belief(model: Model, stage: int, belief: Floats, card: int, now: Round) -> None:
    player = model.player
    following = player.after[stage, card, 0]
    teams = 0 if following == NONE else player.candidates[following]
    chance = 0.0
    for team in range(teams):
        before = player.holders[stage, card, team]
        now.belief_after[team] = belief[before] * now.mixes[before, card]
        chance += now.belief_after[team]
    now.teams_after[card] = teams if chance > 0 else 0
    if chance > 0:
        steps = player.steps[teams]
        split(
            now.belief_after,
            teams,
            steps,
            now.corners[card],
            now.shares[card],
            now.order[card],
            now.tails[card],
        )


@compiled
def _add_worth(
    model: Model, values: Values, side: int, stage: int, reply: int, card: int, now: Round
) -> None:
    responder, player, lost = model.responder, model.player, loses(reply, card)
    next_side, turned = responder.after[side, reply, lost], player.turned[responder.turn[side, reply, lost]]
    first_node = player.first_node[player.after[stage, card, loses(card, reply)]]
    teams, addresses, shares = now.teams_after[card], now.addresses[reply, card], now.shares[card]
    for corner in range(teams):
        addresses[corner] = address(model, next_side, turned[first_node + now.corners[card, corner]])
    if reply == card and now.repeats[reply]:
        return
    for lane in range(responder.lanes[next_side]):
        worth = 0.0
        for corner in range(teams):
            worth += shares[corner] * values[np.uint64(addresses[corner] + lane)]
        now.worth[reply, responder.holders[side, reply, lost, lane]] += worth


@compiled
def with_ties(
    worth: float, values: Values, addresses: Ints, shares: Floats, teams: int, here: int, lane: int
) -> tuple[float, float]:
    """A reply's worth with its repeating tie, and the chance that the round leaves the node at ``here``.

    A tie that comes back to the same node is followed by the same reply, and endless ties are worth 0.
    """
    leaves = 1.0
    for corner in range(teams):
        if addresses[corner] == here:
            leaves -= shares[corner]
        else:
            worth += shares[corner] * values[np.uint64(addresses[corner] + lane)]
    return (worth / leaves, leaves) if leaves > 1e-9 else (0.0, 1.0)


@compiled
def reply_worth(now: Round, values: Values, reply: int, here: int, lane: int) -> tuple[float, float]:
    """``with_ties`` for the round that was last looked at."""
    teams = now.teams_after[reply] if now.repeats[reply] else 0
    addresses, shares = now.addresses[reply, reply], now.shares[reply]
    return with_ties(now.worth[reply, lane], values, addresses, shares, teams, here, lane)
