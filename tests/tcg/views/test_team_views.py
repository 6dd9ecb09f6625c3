"""A Pokémon's view is used again from move to move, and must never be out of date."""

import random

import pytest

import cardrules
from cardrules import to_data
from cardrules.tcg.views import team
from cardrules.testing.pokemon_decks import random_pokemon_deck
from tests.tcg.harness import Duel


@pytest.mark.parametrize("seed", range(6))
def test_a_view_is_the_same_as_one_worked_out_in_full(seed, monkeypatch):
    game, rng = cardrules.ruleset("official-2003"), random.Random(seed)
    state = game.start([random_pokemon_deck(game, rng) for _ in range(2)], seed=seed)
    states = [state]
    while game.outcome(state) is None and len(states) < 150:
        (seat,) = game.to_act(state)
        states.append(state := game.apply(state, seat, rng.choice(game.legal_actions(state, seat))))

    def teams():
        sides = [side for at, each in enumerate(states) for side in game.view(each, at % 2).sides]
        return to_data([(side.active, side.bench) for side in sides])

    reused = teams()
    monkeypatch.setattr(team, "_has_rule_for_all", lambda state: True)
    assert reused == teams()


def test_a_stadium_changes_the_view_of_a_pokemon_that_it_never_touched():
    duel = Duel({"active": "base5-32", "hand": ["Rocket's Hideout"]}, "base1-56", rules="official-2000")
    before = duel.view().sides[0].active.hp
    duel.do("play Rocket's Hideout")
    assert duel.view().sides[0].active.hp == before + 20
