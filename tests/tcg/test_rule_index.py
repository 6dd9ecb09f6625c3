"""What a state keeps about its rules stays right, whichever of its relatives first asks about a point."""

import random

import pytest

import cardrules
from cardrules import tcg
from cardrules.tcg import effects as e
from cardrules.tcg.model.bases import walk
from cardrules.tcg.sets.pools import pool_index
from cardrules.testing.pokemon_decks import random_pokemon_deck
from tests.tcg.kept_rules import assert_kept_rules_are_right

#: Cards that lock, silence or copy others, and one for each kind of source.
CARDS = ("neo4-5", "neo4-14", "base5-78", "base3-13", "base3-3", "neo1-20", "neo1-93", "neo1-19", "gym2-102")


def some_states(card, seed, *, ask_at_once):
    game, rng = cardrules.ruleset("official-2003"), random.Random(seed)
    decks = [random_pokemon_deck(game, rng, tcg.card(each)) for each in (card, rng.choice(CARDS))]
    states = [game.start(decks, seed=seed)]
    while len(states) < 200 and not game.outcome(state := states[-1]):
        if ask_at_once:
            assert_kept_rules_are_right(state)
        (seat,) = game.to_act(state)
        legal = game.legal_actions(state, seat)
        game.apply(state, seat, rng.choice(legal))  # a branch that is given up
        states.append(game.apply(state, seat, rng.choice(legal)))
    return states


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize("seed", range(2))
def test_asking_early_or_late_gives_the_same_rules_and_the_same_game(card, seed):
    asked_late = some_states(card, seed, ask_at_once=False)
    for state in reversed(asked_late):
        assert_kept_rules_are_right(state)
    assert some_states(card, seed, ask_at_once=True) == asked_late


def test_the_built_in_locks_depend_only_on_which_card_stands_where():
    """Only a game with added cards judges its locks again after every move."""
    parts = [part for card in pool_index("wizards").by_id.values() for part in walk(card)]
    locks = [part for part in parts if isinstance(part, e.Forbid) and part.deed is e.Deed.USE_POWER]
    assert {lock.while_ for lock in locks} == {None, e.SELF.that(e.Is.ACTIVE), e.SELF.that(e.Is.BENCHED)}
    assert {lock.on for lock in locks} == {None, e.BOTH_BENCHES, e.THEIR_POKEMON.that(e.Is.BABY)}
    assert {lock.by for lock in locks} == {None}
