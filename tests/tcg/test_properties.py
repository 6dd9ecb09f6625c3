"""What holds in every Pokémon game, beyond the laws: watched over random decks, options and play."""

import random
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules
from cardrules import tcg, testing
from cardrules.tcg import actions, events
from tests.core.uniformity import assert_rates
from tests.tcg.harness import mon
from tests.tcg.kept_rules import assert_kept_rules_are_right
from tests.tcg.turn.helpers import PRESETS, side
from tests.tcg.turn.mirror import Mirror, picture

every_preset = pytest.mark.parametrize("name", PRESETS)


def random_play(game, decks, seed, max_moves=400):
    """Each state, and the events that led to it. Ending a turn is made rarer, so that limits are tried."""
    rng, state, happened = random.Random(seed), game.start(decks, seed=seed), ()
    for _ in range(max_moves):
        yield state, happened
        if game.outcome(state):
            return
        (seat,) = game.to_act(state)
        legal = game.legal_actions(state, seat)
        weights = [0.2 if isinstance(action, actions.EndTurn) else 1 for action in legal]
        state, happened = game.step(state, seat, *rng.choices(legal, weights))


@st.composite
def matches(draw, name):
    game = draw(st.just(cardrules.ruleset(name)) | testing.rulesets(name))
    return game, (draw(testing.decks(game)), draw(testing.decks(game))), draw(st.integers(0, 2**32))


def team_of(seen):
    return [pokemon for pokemon in (seen.active, *seen.bench) if pokemon]


@every_preset
@given(data=st.data())
def test_a_finished_game_has_a_winner_who_has_earned_it(name, data):
    game, decks, seed = data.draw(matches(name))
    *_, (state, happened) = random_play(game, decks, seed, 50_000 if game.options["deck_out"] else 1500)
    if (outcome := game.outcome(state)) is None:
        assert not game.options["deck_out"]
        return
    assert outcome.winner in (0, 1) and happened[-1].outcome == outcome
    view = game.view(state, None)
    winner, loser = view.sides[outcome.winner], view.sides[1 - outcome.winner]
    earned = {
        "prizes": winner.prizes_left == 0,
        "no-pokemon": not team_of(loser),
        "deck-out": game.options["deck_out"] and loser.deck_size == 0 and view.player != outcome.winner,
    }
    assert earned[outcome.reason]


@every_preset
@given(data=st.data())
def test_the_powers_that_a_state_keeps_are_those_that_work_on_its_table(name, data):
    for state, _ in random_play(*data.draw(matches(name))):
        assert_kept_rules_are_right(state)


@every_preset
@given(data=st.data())
def test_the_limits_hold_at_every_move(name, data):
    game, decks, seed = data.draw(matches(name))
    options, mirror, this_turn, uses = game.options, None, Counter(), Counter()
    for state, happened in random_play(game, decks, seed):
        view = game.view(state, None)
        mirror = mirror or Mirror(game, state)
        for event in happened:
            if isinstance(event, events.TurnStarted):
                this_turn.clear()
            elif isinstance(event, events.Acted):
                this_turn[type(event.action)] += 1
                if isinstance(event.action, actions.UsePower):
                    user = mirror.sides[event.seat].team[event.action.place]
                    uses[user] += 1
                    this_turn[user] += 1
                    assert this_turn[user] == 1 or options["powers"] == "as-printed"
                    assert uses[user] == 1 or options["powers"] != "each-per-game"
            mirror.follow(event)
        assert this_turn[actions.Attach] <= options["energy"]
        assert this_turn[actions.UseAttack] <= (view.turn != 1 or options["first_turn_attack"])
        assert this_turn[actions.UseStadium] <= 1 + this_turn[actions.Play]
        assert this_turn[actions.Retreat] <= (options["retreats_per_turn"] or float("inf"))
        assert this_turn[actions.UsePower] <= 1 or options["powers"] != "single-per-turn"
        for seen in view.sides:
            assert len(seen.bench) <= 5 and not any(pokemon.conditions for pokemon in seen.bench)
            assert options["energy"] or not any(pokemon.energy for pokemon in team_of(seen))
            if view.phase == "play" and view.question is None:
                assert seen.active and seen.prizes_left
                assert all(0 <= pokemon.damage < pokemon.hp for pokemon in team_of(seen))
                assert len(seen.bench) <= 4 or str(view.stadium) != "Narrow Gym"


@given(data=st.data())
def test_no_condition_ever_appears_under_studio(data):
    game = cardrules.ruleset("studio")
    decks = data.draw(st.tuples(testing.decks(game), testing.decks(game)))
    for state, happened in random_play(game, decks, data.draw(st.integers(0, 2**32))):
        assert not any(p.conditions for seen in game.view(state, None).sides for p in team_of(seen))
        assert not any(isinstance(event, events.ConditionChanged) for event in happened)


@every_preset
@given(data=st.data())
def test_the_events_alone_give_the_next_view(name, data):
    game, decks, seed = data.draw(matches(name))
    mirror = None
    for state, happened in random_play(game, decks, seed):
        mirror = mirror or Mirror(game, state)
        for event in happened:
            mirror.follow(event)
        assert mirror.picture() == picture(game, state), [event.describe() for event in happened]


class TestChance:
    GAME = cardrules.ruleset("official-1999")
    DECK = ("Potion", "Potion", "Potion", "Switch", "Switch", "Lass")

    def results(self, mine, move, kind):
        """The events of one kind that a move gives, under each of many seeds."""
        for seed in range(1500):
            state = self.GAME.position(mine, side("Chansey"), seed=seed)
            _, happened = self.GAME.step(state, 0, self.GAME.parse_action(state, 0, move))
            yield [event for event in happened if isinstance(event, kind)]

    def test_seeded_flips_are_even_and_independent(self):
        runs = self.results(side(mon("Kangaskhan", "DD")), "attack Comet Punch", events.CoinFlipped)
        counts = Counter(sum(flip.heads << at for at, flip in enumerate(run)) for run in runs)
        assert_rates(counts, dict.fromkeys(range(16), Fraction(1, 16)))

    def test_seeded_draws_are_uniform_and_without_replacement(self):
        runs = self.results(side("Onix", hand=["Bill"], deck=self.DECK), "play Bill", events.CardMoved)
        counts = Counter(tuple(move.card.name for move in run if move.source == "deck") for run in runs)
        pairs = Counter((a, b) for i, a in enumerate(self.DECK) for j, b in enumerate(self.DECK) if i != j)
        assert_rates(counts, {pair: Fraction(ways, 30) for pair, ways in pairs.items()})

    def test_one_games_flips_do_not_repeat_from_move_to_move(self):
        game, flips = cardrules.ruleset("studio"), []
        state = game.position(side("Chansey", deck=[]), side("Chansey", deck=[]), seed=7)
        for move in range(2000):
            state, happened = game.step(state, move % 2, actions.UseAttack("Scrunch"))
            flips += [event.heads for event in happened if isinstance(event, events.CoinFlipped)]
        rates = {(a, b): Fraction(1, 4) for a in (False, True) for b in (False, True)}
        assert_rates(Counter(list(pairwise(flips))[::2]), rates)


class TestTheSeatsAreAlike:
    @every_preset
    def test_with_one_deck_each_starts_and_wins_half_the_time(self, name):
        game = cardrules.ruleset(name, deck_size=20, prizes=2, deck_out=True)
        deck = tcg.Deck({"Rattata": 3, "Machop": 2, "Bill": 2, "Fighting Energy": 13})
        starters, winners = Counter(), Counter()
        for seed in range(400):
            history = list(random_play(game, (deck, deck), seed))
            starters[next(e.seat for _, es in history for e in es if isinstance(e, events.TurnStarted))] += 1
            winners[game.outcome(history[-1][0]).winner] += 1
        for counts in (starters, winners):
            assert_rates(counts, {0: Fraction(1, 2), 1: Fraction(1, 2)})

    @every_preset
    @given(data=st.data())
    def test_a_game_with_the_seats_swapped_is_its_mirror_image(self, name, data):
        game, decks, seed = data.draw(matches(name))
        sides = [dealt_side(deck, random.Random(seed)) for deck in decks]
        # Seat 0 moves first in a position, so one game passes a turn, drawing a card that the other holds.
        first, second = sides
        drawn = second["deck"][0]
        holding = {**second, "deck": second["deck"][1:], "hand": [*second["hand"], drawn]}
        state = game.position(first, second, seed=cardrules.MANUAL)
        state = game.apply(game.apply(state, 0, actions.EndTurn()), cardrules.CHANCE, actions.DrawCard(drawn))
        twin = game.position(holding, first, seed=cardrules.MANUAL)
        for move in range(200):
            assert picture(game, state).sides == picture(game, twin).sides[::-1]
            if game.outcome(state) or game.view(state, None).sudden_death:
                break
            (seat,) = game.to_act(state)
            other = seat if seat == cardrules.CHANCE else 1 - seat
            assert set(game.legal_actions(state, seat)) == set(game.legal_actions(twin, other))
            action = random.Random(seed + move).choice(game.legal_actions(state, seat))
            state, twin = game.apply(state, seat, action), game.apply(twin, other, action)
        ours, theirs = game.outcome(state), game.outcome(twin)
        assert (ours and (1 - ours.winner, ours.reason)) == (theirs and (theirs.winner, theirs.reason))


def dealt_side(deck, rng):
    cards = list(Counter(deck.counts).elements())
    rng.shuffle(cards)
    active = cards.pop(next(at for at, card in enumerate(cards) if card.is_basic_pokemon))
    return {"active": active, "prizes": cards[:1], "hand": cards[1:8], "deck": cards[8:]}
