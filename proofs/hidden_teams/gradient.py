"""How the responder's value changes with the logarithm of each weight in a table.

The responder here is a smooth one, who plays nearly best replies nearly as often as the best. Its values
and its visits are carried from one step of training to the next, and not worked out afresh.
"""

from typing import Final, NamedTuple

import numpy as np

from cardrules.pokedumb.solver.knowledge import CARDS
from proofs.hidden_teams.grid import Floats, Values, compiled
from proofs.hidden_teams.model import NONE, Model
from proofs.hidden_teams.rounds import Round, address, enter, look_ahead, loses, new_round, reply_worth

_RARE: Final = 0.005  # a node with less than this share of its stage's most visits is mostly skipped
_UNSEEN: Final = 1e-12
_BLUNDERS: Final = 0.0005  # the visits that follow each bad reply, so that every position gets trained


class Learner(NamedTuple):
    """The smooth responder, and working space."""

    values: Values
    visits: Values  # shaped like the values
    later: Values  # the visits that follow a repeating tie, which the next step passes on
    traffic: Values  # [side, node]: the visits of all lanes in the last step
    now: Round
    replies: Floats  # [worth, chance of leaving or weight; reply]
    plays: Floats  # [reply, lane]
    by_card: Floats  # [candidate, card]: the gradient for the mixes at one node
    by_weight: Floats  # [candidate, suspected candidate, card]: the gradient at one side and stage
    at_corner: Floats
    slopes: Floats


def new_learner(model: Model, values: Values) -> Learner:
    now = new_round(model)
    traffic = np.zeros((len(model.live), len(model.player.beliefs)), dtype=np.float32)
    space = map(np.zeros_like, (now.worth, now.mixes, now.table, now.belief_after, now.belief_after))
    return Learner(values, 0 * values, 0 * values, traffic, now, np.zeros((3, CARDS)), *space)


@compiled
def revalue(model: Model, table: Floats, learner: Learner, softness: float, everywhere: bool) -> None:
    """Brings the values up to date with the table, from the last card back."""
    first_node = model.player.first_node
    for side in range(model.live.shape[0] - 1, -1, -1):
        for stage in range(model.live.shape[1] - 1, -1, -1):
            if not model.live[side, stage]:
                continue
            enter(model, table, side, stage, learner.now)
            least = _least_traffic(learner.traffic[side, first_node[stage] : first_node[stage + 1]])
            for node in range(first_node[stage], first_node[stage + 1]):
                if everywhere or learner.traffic[side, node] > least:
                    look_ahead(model, learner.values, side, stage, model.player.beliefs[node], learner.now)
                    here = address(model, side, node)
                    for lane in range(model.responder.lanes[side]):
                        learner.values[here + lane] = _respond(model, learner, side, here, lane, softness)


@compiled
def add_gradient(model: Model, table: Floats, learner: Learner, softness: float, gradient: Floats) -> None:
    """Passes the visits on from the first round, and uses them up."""
    first_node = model.player.first_node
    for side in range(model.live.shape[0]):
        for stage in range(model.live.shape[1]):
            if not model.live[side, stage]:
                continue
            enter(model, table, side, stage, learner.now)
            for node in range(first_node[stage], first_node[stage + 1]):
                here, traffic = address(model, side, node), 0.0
                for lane in range(model.responder.lanes[side]):
                    traffic += learner.visits[here + lane]
                learner.traffic[side, node] = traffic
            least = _least_traffic(learner.traffic[side, first_node[stage] : first_node[stage + 1]])
            for node in range(first_node[stage], first_node[stage + 1]):
                if learner.traffic[side, node] > least:
                    _visit(model, learner, side, stage, node, softness)
            _hand_in(model, learner.by_weight, side, stage, gradient)


@compiled
def _least_traffic(traffic: Values) -> float:
    least = _UNSEEN
    for visits in traffic:
        least = max(least, _RARE * visits)
    return least


@compiled
def _respond(model: Model, learner: Learner, side: int, here: int, lane: int, softness: float) -> float:
    """A lane's value at a node. It also leaves how often each reply is played there."""
    worth, leaves, weight = learner.replies[0], learner.replies[1], learner.replies[2]
    holds, best = model.responder.holds[side, lane], -np.inf
    for reply in range(CARDS):
        if holds[reply]:
            worth[reply], leaves[reply] = reply_worth(learner.now, learner.values, reply, here, lane)
            best = max(best, worth[reply])
    total = value = 0.0
    for reply in range(CARDS):
        if holds[reply]:
            # Close to exp(-loss / softness), and much quicker.
            weight[reply] = max(0.0, 1 + (worth[reply] - best) / (16 * softness)) ** 16
            total += weight[reply]
            value += weight[reply] * worth[reply]
    visits = learner.visits[here + lane]
    for reply in range(CARDS):
        if holds[reply]:
            share = weight[reply] / total * (1 - CARDS * _BLUNDERS) + _BLUNDERS
            learner.plays[reply, lane] = visits * share / leaves[reply]
    return value / total


@compiled
def _visit(model: Model, learner: Learner, side: int, stage: int, node: int, softness: float) -> None:
    now, belief, here = learner.now, model.player.beliefs[node], address(model, side, node)
    look_ahead(model, learner.values, side, stage, belief, now)
    for lane in range(model.responder.lanes[side]):
        _respond(model, learner, side, here, lane, softness)
    teams, by_card = model.player.candidates[stage], learner.by_card
    for card in range(CARDS):
        for team in range(teams):
            by_card[team, card] = 0.0
        if now.teams_after[card]:
            _pass_on(model, learner, side, here, card)
            _credit(model, learner, stage, belief, card)
    # The chain rule, back through the sum of each mix and then through the blend.
    for team in range(teams):
        if now.capped[team] != NONE:
            _respect_cap(by_card[team], now.mixes[team], now.capped[team])
        mean = 0.0
        for card in range(CARDS):
            mean += by_card[team, card] * now.mixes[team, card]
        for card in range(CARDS):
            if now.blends[team, card] > 0:
                slope = (by_card[team, card] - mean) * now.mixes[team, card] / now.blends[team, card]
                for suspect in range(teams):
                    weight = belief[suspect] * now.table[team, suspect, card]
                    learner.by_weight[team, suspect, card] += slope * weight


@compiled
def _respect_cap(by_card: Floats, mix: Floats, favourite: int) -> None:
    """A capped favourite cannot rise, so the other cards are judged only against one another."""
    others = 0.0
    for card in range(CARDS):
        if card != favourite:
            others += by_card[card] * mix[card]
    by_card[favourite] = max(by_card[favourite], others / (1 - mix[favourite]))


@compiled
def _pass_on(model: Model, learner: Learner, side: int, here: int, card: int) -> None:
    """Sends on the visits in which the strategy plays ``card``, and sums the values at each corner."""
    responder, now = model.responder, learner.now
    for corner in range(now.teams_after[card]):
        learner.at_corner[corner] = 0.0
    for reply in range(CARDS):
        lost = loses(reply, card)
        if responder.after[side, reply, lost] == NONE:
            continue
        visits = learner.later if reply == card and now.repeats[reply] else learner.visits
        holders, lanes = (
            responder.holders[side, reply, lost],
            responder.lanes[responder.after[side, reply, lost]],
        )
        for corner in range(now.teams_after[card]):
            there, total = now.addresses[reply, card, corner], 0.0
            share = 0.0 if there == here else now.shares[card, corner]
            for lane in range(lanes):
                plays, at = learner.plays[reply, np.uint64(holders[lane])], np.uint64(there + lane)
                total += plays * learner.values[at]
                visits[at] += plays * share
            learner.at_corner[corner] += total


@compiled
def _credit(model: Model, learner: Learner, stage: int, belief: Floats, card: int) -> None:
    """Between the corners the value is linear. Extend it to the belief that is sure of each team in turn."""
    now, at_corner, slopes = learner.now, learner.at_corner, learner.slopes
    teams = now.teams_after[card]
    steps, if_sure = model.player.steps[teams], at_corner[0]
    for corner in range(teams - 1):
        place = now.order[card, corner]
        slopes[place] = at_corner[corner + 1] - at_corner[corner]
        if_sure -= slopes[place] * min(int(now.tails[card, place]), steps - 1)
    for team in range(teams):
        if team:
            if_sure += steps * slopes[teams - 1 - team]
        before = model.player.holders[stage, card, team]
        learner.by_card[before, card] = belief[before] * if_sure


@compiled
def _hand_in(model: Model, by_weight: Floats, side: int, stage: int, gradient: Floats) -> None:
    for team in range(model.player.candidates[stage]):
        turn = model.player.turn[stage, team]
        entry = gradient[model.player.row[stage, team], model.responder.column[side, turn]]
        for suspect in range(model.player.candidates[stage]):
            slopes = entry[(model.player.turn[stage, suspect] - turn) % CARDS]
            for card in range(CARDS):
                slopes[(card - turn) % CARDS] += by_weight[team, suspect, card]
                by_weight[team, suspect, card] = 0.0
