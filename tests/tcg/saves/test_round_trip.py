"""Every state that play can reach is saved, and opens as itself."""

import json
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules
from cardrules import CONCEDE, MANUAL
from cardrules.tcg import THEME_DECKS, Deck, theme_deck
from cardrules.tcg.effects import Effect
from cardrules.tcg.saves.tags import STEPS
from cardrules.testing.pokemon_decks import random_pokemon_deck
from tests.tcg.harness import Duel, mon
from tests.tcg.saves.inventing import RELEASED
from tests.tcg.saves.pauses import PRESETS, mover, pauses, play


def assert_reopens(game, state):
    text = game.dumps(state)
    loaded = game.loads(text)
    assert loaded == state
    assert hash(loaded) == hash(state)
    return loaded


@pytest.mark.parametrize("preset", PRESETS)
def test_every_kind_of_pause_reopens_and_plays_on_alike(preset):
    game, found = pauses(preset)
    for number, (state, _) in enumerate(found):
        loaded = assert_reopens(game, state)
        assert game.view(loaded, 0) == game.view(state, 0)
        assert list(play(game, loaded, random.Random(number), 3)) == list(
            play(game, state, random.Random(number), 3)
        )


def test_the_sampled_pauses_hold_nearly_every_step_of_the_engine():
    met = {type(step) for preset in PRESETS for state, _ in pauses(preset)[1] for step in state.stack}
    scripted_below = {"TakePlace", "DisableWhich", "StepForward", "MoveWhichEnergy"}
    first_release = {STEPS[tag] for tag in RELEASED if tag in STEPS and issubclass(STEPS[tag], Effect)}
    assert {kind.__name__ for kind in first_release - met} <= scripted_below


@pytest.mark.parametrize("preset", PRESETS)
def test_a_concession_at_any_pause_reopens(preset):
    game, found = pauses(preset)
    for number, (state, _) in enumerate(found[::2]):
        if game.outcome(state) is None:
            assert_reopens(game, game.apply(state, number % 2, CONCEDE))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_resampled_state_reopens(preset):
    game, found = pauses(preset)
    for number, (state, decks) in enumerate(found[::2]):
        if (seat := mover(game, state)) is not None:
            view = game.view(state, seat)
            assert_reopens(game, game.resample(view, decks[1 - seat], seed=number, manual=number % 2 == 0))


@given(
    seed=st.integers(0, 2**32),
    preset=st.sampled_from(PRESETS),
    coin=st.sampled_from(["before-deal", "after-draw", "after-laying"]),
    mulligan_reward=st.sampled_from(["one-once", "two-each-time", "none"]),
    prizes_first=st.booleans(),
    single_basic_redraw=st.booleans(),
)
def test_every_pause_of_set_up_reopens_under_any_order_of_its_steps(seed, preset, **options):
    game, rng = cardrules.ruleset(preset, deck_size=12, prizes=4, **options), random.Random(seed)
    # With so few Basics, mulligans and prizes that hold them all are common.
    decks = [Deck({"Rattata": basics, "Fire Energy": 12 - basics}) for basics in (1, 2)]
    for state in play(game, game.start(decks, seed=MANUAL if seed % 4 else seed), rng, 80):
        assert_reopens(game, state)
        if state.turn:
            break


SCRIPTS = {
    "a Doll onto a minefield": (
        {"active": "Rattata", "hand": ["Clefairy Doll"]},
        "Rattata",
        "Rocket's Minefield Gym",
        ["play Clefairy Doll", "tails"],
    ),
    "a Bench over the limit": (
        {"active": "Rattata", "bench": ["Pidgey"] * 5, "hand": ["Narrow Gym"]},
        {"active": "Rattata", "bench": ["Pidgey"] * 5},
        None,
        ["play Narrow Gym", "pick bench1", "pick bench2"],
    ),
    "an attack to bar": (mon("Poliwhirl", "WW"), "Hitmonchan", None, ["attack Amnesia", "pick Jab"]),
    "a switch forced past the last of its HP": (
        mon("Pidgey", "GG"),
        {"active": mon("Rattata", damage=20), "bench": ["Abra", "Onix"]},
        None,
        ["attack Whirlwind"],
    ),
    "a choice of Energy to move": (
        {"active": mon("Ditto", "WD"), "bench": ["Venusaur"]},
        "Onix",
        None,
        ["power Energy Trans from bench1", "pick active", "pick bench1", "pick Water Energy"],
    ),
    "a Haunter that fails to evade the Selfdestruct that fells both": (
        {"active": mon("base1-9", "LLLL"), "bench": ["Onix"]},
        {"active": "base3-6", "bench": ["Abra", "Onix"]},
        None,
        ["attack Selfdestruct", "tails"],
    ),
    "a Ditto that becomes Energy": (
        {"active": "Ditto", "bench": ["Rattata", "Pidgey"]},
        "base1-21",
        None,
        ["power Buzzap from active", "pick bench2", "pick Water", "pick bench1"],
    ),
    "a Ditto with more damage than its own HP": (
        {"active": mon("Ditto", damage=60), "hand": ["Gust of Wind"], "bench": ["Abra"]},
        {"active": "Chansey", "bench": ["Rattata", "Onix"]},
        None,
        ["play Gust of Wind", "pick their bench1", "pick bench1"],
    ),
    "a Stage skipped": (
        {"active": "Squirtle", "hand": ["Pokémon Breeder", "Blastoise"]},
        "Rattata",
        None,
        ["play Pokémon Breeder", "pick active", "pick Blastoise"],
    ),
    "a confused retreat": (
        {"active": mon("Onix", "FD", conditions=["confused"]), "bench": ["Abra"]},
        "Rattata",
        None,
        ["retreat to bench1", "pick Fighting Energy", "pick Double Colorless Energy", "tails"],
    ),
    "two sleepers, poisoned": (
        mon("Onix", conditions=["asleep", "poisoned"]),
        {"active": mon("Rattata", damage=20, conditions=["asleep", "poisoned"]), "bench": ["Abra"]},
        None,
        ["end", "heads", "tails", "pick bench1"],
    ),
}


@pytest.mark.parametrize("rules", ["classic", "official-1999"])
@pytest.mark.parametrize("name", SCRIPTS)
def test_a_rare_pause_reopens_and_so_does_a_concession_there(name, rules):
    side0, side1, stadium, moves = SCRIPTS[name]
    duel = Duel(side0, side1, stadium=stadium, rules=rules)
    assert_reopens(duel.game, duel.state)
    for move in moves:
        assert_reopens(duel.game, duel.do(move).state)
        if duel.outcome is None:
            assert_reopens(duel.game, duel.game.apply(duel.state, 0, CONCEDE))


def test_a_stadium_that_waits_for_its_cost_reopens():
    toll = cardrules.tcg.effects.stadium("mine-1", "Toll", rule=cardrules.tcg.effects.Surcharge(1, "Ecogym"))
    duel = Duel({"active": "Abra", "hand": ["Ecogym", "Bill"]}, "Abra", stadium=toll, cards=[toll])
    assert_reopens(duel.game, duel.do("play Ecogym").state)
    assert duel.do("pick Bill").view().stadium.name == "Ecogym"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_sudden_death_between_the_smallest_positions_reopens_at_every_pause(preset):
    energy = "" if preset == "studio" else "FFFF"
    side = {"deck": [], "prizes": ["Bill"]}
    duel = Duel(
        {"active": mon("Chansey", energy, damage=50), **side}, {"active": "Rattata", **side}, rules=preset
    )
    state = duel.game.apply(duel.state, 0, duel.game.parse_action(duel.state, 0, "attack Double-edge"))
    assert state.sudden_death
    for seed in range(4):
        for later in play(duel.game, state, random.Random(seed), 30):
            assert_reopens(duel.game, later)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_save_is_under_8_kb(preset):
    game, found = pauses(preset)
    assert max(len(game.dumps(state).encode()) for state, _ in found) < 8000


def test_a_save_of_two_decks_with_no_card_twice_is_under_8_kb():
    game = cardrules.ruleset("official-1999")
    basics = [card for card in game.cards if card.is_basic_pokemon and not card.same_as]
    energy = cardrules.tcg.find_cards(kind="energy")
    decks = [Deck(dict.fromkeys([*basics[at : at + 60 - len(energy)], *energy], 1)) for at in (0, 5)]
    states = play(game, game.start(decks, seed=1), random.Random(1), 150)
    assert max(len(game.dumps(state).encode()) for state in states) < 8000


def test_a_save_opens_from_bytes_and_after_any_reformatting():
    game = cardrules.ruleset("classic")
    *_, state = play(
        game, game.start([theme_deck(name) for name in THEME_DECKS[:2]], seed=3), random.Random(3), 40
    )
    data = json.loads(game.dumps(state))
    data["state"]["sides"][0]["deck"].reverse()
    text = json.dumps(data, indent=2, sort_keys=True).replace("\n", "\r\n")
    assert game.loads(text) == game.loads(b"\xef\xbb\xbf" + text.encode()) == state
    assert game.dumps(game.loads(text)) == game.dumps(state)


def test_a_save_opens_in_another_copy_of_its_ruleset():
    first, second = (cardrules.ruleset("studio", prizes=2) for _ in range(2))
    state = first.start([random_pokemon_deck(first, random.Random(seat)) for seat in (0, 1)], seed=5)
    assert second.loads(first.dumps(state)) == state


def test_a_game_that_is_pickled_with_no_active_pokemon_plays_on():
    game = cardrules.ruleset("classic")
    chansey = {"card": "Chansey", "damage": 40, "energy": ["Water Energy"] * 4}
    state = game.position(
        {"active": chansey, "bench": ["Muk", "Seel"]}, {"active": "Seel", "bench": ["Onix", "Seel"]}, seed=1
    )
    state = game.apply(state, 0, game.parse_action(state, 0, "attack Double-edge"))
    state = pickle.loads(pickle.dumps(state))
    for seat in (1, 0):
        state = game.apply(state, seat, game.parse_action(state, seat, "pick bench1"))
    assert [side.active.card.name for side in game.view(state, None).sides] == ["Muk", "Onix"]
