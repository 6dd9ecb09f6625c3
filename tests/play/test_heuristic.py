import pickle
import random
from collections import Counter

import pytest

import cardrules
from cardrules import play
from cardrules.play import HeuristicAgent, MctsAgent, RandomAgent, play_game, simulate
from cardrules.tcg import effects as fx
from cardrules.tcg import studio_deck
from cardrules.testing import random_deck, random_options

CLASSIC = cardrules.ruleset("classic")
POKEMON_GAMES = ["classic", "studio", "official-1999"]


def its_turn(mine, theirs, game=CLASSIC):
    """The heuristic agent's moves, in words, from a position to the end of its turn."""
    agent, state, moves = HeuristicAgent(game), game.position(mine, theirs, seed=1), []
    while game.to_act(state) == (0,) and game.view(state, 0).player == 0:
        action = agent.choose(game.view(state, 0), game.legal_actions(state, 0), random.Random(1))
        moves.append(action.describe())
        state = game.apply(state, 0, action)
        assert len(moves) < 50
    return moves


def test_it_builds_its_board_before_it_attacks():
    mine = {"active": "Charmander", "hand": ["Fire Energy", "Rattata"]}
    assert its_turn(mine, {"active": "Onix"}) == [
        "Put Rattata on the Bench",
        "Attach Fire Energy to your Active Pokémon",
        "Attack with Scratch",
    ]


def test_it_gives_energy_to_a_pokemon_that_can_use_it():
    mine = {"active": "Hitmonchan", "bench": ["Rattata", "Abra"], "hand": ["Psychic Energy"]}
    mine["active"] = {"card": "Hitmonchan", "energy": ["Fighting Energy"] * 3}
    mine["bench"][0] = {"card": "Rattata", "energy": ["Fighting Energy"]}
    assert its_turn(mine, {"active": "Onix"}) == [
        "Attach Psychic Energy to your Bench Pokémon 2",
        "Attack with Special Punch",
    ]


def test_it_does_not_knock_itself_out_for_nothing():
    mine = {"active": {"card": "Magnemite", "energy": ["Lightning Energy"] * 2}}
    assert its_turn(mine, {"active": "Onix"}) == ["Attack with Thunder Wave"]


def test_it_pulls_in_a_pokemon_that_it_can_knock_out():
    mine = {"active": {"card": "Hitmonchan", "energy": ["Fighting Energy"]}, "hand": ["Gust of Wind"]}
    moves = its_turn(mine, {"active": "Onix", "bench": ["Seel", "Rattata"]})
    assert moves == ["Play Gust of Wind", "Pick their Bench Pokémon 2", "Attack with Jab"]


def test_it_does_not_draw_itself_out_of_the_game():
    assert its_turn({"active": "Onix", "hand": ["Bill"], "deck": ["Potion"] * 2}, {"active": "Onix"}) == [
        "End the turn"
    ]


def test_it_retreats_for_free_only_to_a_fitter_pokemon():
    mine = {"active": "Rattata", "bench": ["Rattata", {"card": "Scyther", "energy": ["Grass Energy"] * 3}]}
    assert its_turn(mine, {"active": "Onix"}) == [
        "Retreat, and send in your Bench Pokémon 2",
        "Attack with Slash",
    ]


def test_it_finds_the_damage_inside_a_word_that_it_does_not_weigh():
    attacks = [fx.Attack("Tap", "", 10), fx.Attack("Smash", "", 40, does=fx.May(fx.Hit(40)))]
    card = fx.pokemon("mine-1", "Pebble", "Water", hp=40, attacks=attacks)
    game = cardrules.ruleset("classic", cards=[card])
    assert its_turn({"active": card}, {"active": "Onix"}, game)[0] == "Attack with Smash"


def test_flame_and_forest_are_an_even_match_in_its_hands():
    game = cardrules.ruleset("studio")
    decks = studio_deck("Flame"), studio_deck("Forest")
    rate = simulate(game, (HeuristicAgent(game),) * 2, 200, seed=1, decks=decks).win_rate()
    assert rate.low < 0.5 < rate.high


def test_it_uses_a_repeatable_power_only_while_that_helps():
    game = cardrules.ruleset("official-1999")
    bench = [
        "Alakazam",
        {"card": "Venusaur", "energy": ["Grass Energy"], "damage": 20},
        "Slowbro",
        "Charizard",
    ]
    moves = its_turn(
        {"active": "Blastoise", "bench": bench, "hand": ["Water Energy"] * 3}, {"active": "Onix"}, game
    )
    assert [move for move in moves if move.startswith("Use")] == [
        "Use Rain Dance from your Active Pokémon"
    ] * 3
    assert moves[-1] == "Attack with Hydro Pump"


@pytest.mark.parametrize("name", POKEMON_GAMES)
def test_its_turns_end_with_any_deck_and_options(name):
    for seed in range(20):
        rng = random.Random(seed)
        game = cardrules.ruleset(name, **random_options(name, rng))
        agent, decks = HeuristicAgent(game), [random_deck(game, rng) for _ in range(2)]
        record = play_game(game, (agent, agent), seed=seed, decks=decks, max_moves=250)
        turns = Counter(game.view(record.state_after(number), None).turn for number in range(record.length))
        assert max(turns.values()) < 80


@pytest.mark.parametrize("name", POKEMON_GAMES)
def test_it_beats_random_play(name):
    game = cardrules.ruleset(name)
    assert simulate(game, (HeuristicAgent(game), RandomAgent()), 20, seed=2).wins[0] >= 17


def test_a_search_on_its_estimate_beats_random_play_and_can_be_pickled():
    agent = MctsAgent(CLASSIC, 20, horizon=0, estimate=HeuristicAgent(CLASSIC).estimate, exploration=0.1)
    assert simulate(CLASSIC, (pickle.loads(pickle.dumps(agent)), RandomAgent()), 7, seed=2).wins[0] >= 6


def test_the_estimates_of_the_two_seats_add_up_and_favour_the_leader():
    state = CLASSIC.position({"active": "Onix", "prizes": ["Bill"]}, {"active": "Onix"}, seed=1)
    ahead, behind = (HeuristicAgent(CLASSIC).estimate(CLASSIC.view(state, seat)) for seat in (0, 1))
    assert 0.5 < ahead < 1
    assert ahead + behind == pytest.approx(1)


def test_it_refuses_another_game():
    pokedumb = cardrules.ruleset("pokedumb")
    with pytest.raises(cardrules.OptionError, match="Pokémon games"):
        HeuristicAgent(pokedumb)
    with pytest.raises(cardrules.StateError, match="Pokémon game"):
        play_state = pokedumb.start(seed=1)
        HeuristicAgent(CLASSIC).choose(
            pokedumb.view(play_state, 0), pokedumb.legal_actions(play_state, 0), random.Random(1)
        )


def test_every_agent_fits_the_protocol():
    solver = pytest.importorskip("cardrules.pokedumb.solver", exc_type=ImportError)
    assert play.SolverAgent is solver.SolverAgent
    agents = [RandomAgent(), MctsAgent(CLASSIC), HeuristicAgent(CLASSIC), play.SolverAgent()]
    assert all(isinstance(agent, play.Agent) for agent in agents)


@pytest.mark.parametrize("agent", [RandomAgent(), MctsAgent(CLASSIC), HeuristicAgent(CLASSIC)])
def test_an_agent_says_what_is_wrong_with_its_arguments(agent):
    state = CLASSIC.position({"active": "Onix", "hand": ["Bill"]}, {"active": "Seel"}, seed=1)
    view, actions = CLASSIC.view(state, 0), CLASSIC.legal_actions(state, 0)
    with pytest.raises(cardrules.OptionError, match="rng must be"):
        agent.choose(view, actions, None)
    with pytest.raises(cardrules.OptionError, match="actions must be"):
        agent.choose(view, 3, random.Random(1))


def test_it_copes_with_a_power_that_the_pokemon_no_longer_shows():
    # As Misty's Gyarados it shows Rebellion, which cannot be used, but it may still use Shapeshift.
    game = cardrules.ruleset("official-2000", pool="wizards")
    state = game.position(
        {"active": "gym2-3", "hand": ["gym2-13", "gym2-13"]}, {"active": "base1-56"}, seed=1
    )
    for move in ("power Shapeshift from active", "pick gym2-13", "end"):
        state = game.apply(state, 0, game.parse_action(state, 0, move))
    state = game.apply(state, 1, game.parse_action(state, 1, "end"))
    view, actions = game.view(state, 0), game.legal_actions(state, 0)
    assert view.sides[0].active.acts_as.name == "Misty's Gyarados"
    assert "power Shapeshift from active" in map(str, actions)
    assert HeuristicAgent(game).choose(view, actions, random.Random(1)) in actions
