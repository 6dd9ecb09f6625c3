"""The bound for hidden teams, at small sizes where the answer can be worked out by hand."""

import io
import lzma

import numpy as np
import pytest

pytest.importorskip("numba")

from cardrules.pokedumb.solver import beliefs, strategy
from cardrules.pokedumb.solver.strategy import NAMED, Family
from proofs.hidden_teams import bound, grid, open_hand, packing, tables, train
from proofs.hidden_teams.__main__ import PROMISED, judge, judge_shipped
from proofs.hidden_teams.model import build


def exploitability(family, weights):
    model = build(family, beliefs.GRID_POINTS)
    return bound.at_start(model, bound.upper_values(model, tables.filled(family, model, weights))).max()


def at_random(team, own, opponent):
    return np.sign(own.hand(team)).astype(float)


def test_a_random_card_at_one_v_one_cannot_be_exploited():
    assert exploitability(Family((1, 0, 0, 0, 0)), at_random) == pytest.approx(0, abs=1e-6)


def test_the_bound_is_the_best_response_found_by_search():
    """Against random cards, a belief depends only on the cards seen, so a plain search finds the value."""
    teams = [(card, (card + 2) % 5) for card in range(5)]

    def search(mine, hands, ties):
        """The sum of results over ``hands``, which maps each hand that the other may hold to its chance."""
        if not mine or not hands or () in hands:
            return sum(hands.values()) * (1 if mine else -1)
        return max(sum(after(mine, hands, ties, reply, card) for card in range(5)) for reply in mine)

    def after(mine, hands, ties, reply, card):
        lead, left = (reply - card) % 5, {}
        for hand, chance in hands.items():
            if card in hand:
                rest = tuple(each for each in hand if each != card or lead not in (1, 2))
                left[rest] = left.get(rest, 0) + chance / len(hand)
        if lead == 0:
            return search(mine, left, ties - 1) if ties else 0
        return search(mine if lead <= 2 else tuple(each for each in mine if each != reply), left, ties)

    exact = max(search(mine, dict.fromkeys(teams, 0.2), 11) for mine in [(0, 1), (0, 2)])
    assert exact > 0.05
    assert exact - 1e-6 <= exploitability(NAMED[2], at_random) < exact + 2e-3


@pytest.mark.parametrize("teams", [2, 3, 4, 5])
def test_the_agent_and_the_bound_round_a_belief_alike_under_every_turn(teams):
    steps, rng = beliefs.grid_steps(teams), np.random.default_rng(teams)
    points = grid.points(teams, steps)
    for belief in rng.dirichlet(np.full(teams, 0.5), 20):
        rounded, chances = beliefs._rounded(belief[None])
        expected = dict(zip(grid.numbers(rounded, steps), chances, strict=True))
        for turn in range(teams):
            (corners, order), (shares, tails) = np.zeros((2, teams), dtype=int), np.zeros((2, teams))
            grid.split(np.roll(belief, turn), teams, steps, corners, shares, order, tails)
            found = grid.numbers(np.roll(points[corners], -turn, axis=1), steps)
            assert dict(zip(found, shares, strict=True)) == pytest.approx(expected)


def random_table(family):
    model = build(family, 70)
    table = tables.guessing(family, model)
    free = tables.trainable(family, table)
    table[free] = np.random.default_rng(1).uniform(0.1, 1, table[free].shape)
    return model, table, free


def through_the_file(family, model, table, grades):
    packed = packing.packed(packing.encoded(family, table, grades))
    with np.load(io.BytesIO(lzma.decompress(packed))) as arrays:
        return tables.decoded(family, model, strategy.codebook(family, arrays))


def shares(family, table, chosen):
    """The weights that are ever read, as shares of their entry."""
    weights = (table * tables.used(family)[:, None])[chosen]
    return weights / weights.sum(axis=(1, 2), keepdims=True)


def test_the_finest_grade_keeps_a_table_to_within_two_percent():
    family = NAMED[3]
    model, table, free = random_table(family)
    found = through_the_file(family, model, table, free * (len(strategy.STEPS) - 1))
    assert shares(family, found, free) == pytest.approx(shares(family, table, free), rel=0.02)


def test_a_rounded_table_comes_back_from_the_file_exactly():
    family = NAMED[3]
    model, table, free = random_table(family)
    grades = free * np.random.default_rng(2).integers(1, len(strategy.STEPS), free.shape)
    packing.round_whole(family, table, grades, free)
    found = through_the_file(family, model, table, grades)
    assert shares(family, found, free) == pytest.approx(shares(family, table, free))


def test_training_makes_a_table_much_harder_to_exploit():
    family = NAMED[3]
    model = build(family, beliefs.GRID_POINTS)
    trained = through_the_file(family, model, *train.train(family, effort=0.2))
    before, after = (
        bound.at_start(model, bound.upper_values(model, table)).max()
        for table in (tables.guessing(family, model), trained)
    )
    assert after < PROMISED < before


def test_the_shipped_strategy_holds_at_three_v_three():
    assert list(judge_shipped(3, 300, seed=1).faults()) == []


def test_the_check_rejects_a_weak_strategy_and_an_agent_that_does_not_play_the_table():
    family = NAMED[4]
    model = build(family, beliefs.GRID_POINTS)
    weak = judge(family, model, tables.filled(family, model, open_hand.weights), open_hand.OPEN_HAND, 300, 1)
    assert list(weak.faults()) == [f"the bound is over {PROMISED}"]
    assert "the responder won more than the bound allows" in weak._replace(bound=0.05).faults()
