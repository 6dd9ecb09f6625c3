import pickle
import random
from collections import Counter

import pytest
from attrs import evolve

import cardrules
from cardrules.play import HeuristicAgent, PlannerAgent, play_game, simulate
from cardrules.play.planner.matchups import matchups_of
from cardrules.play.planner.steps import Steps
from cardrules.tcg import Deck, Zone, theme_deck
from cardrules.tcg import effects as fx
from cardrules.tcg.actions import EndTurn
from cardrules.testing import random_deck, random_options

OFFICIAL = cardrules.ruleset("official-1999")
WIZARDS = cardrules.ruleset("official-2000", pool="wizards")
WALL = {"active": "Onix", "bench": ["Onix"]}


def its_turn(mine, theirs, game=OFFICIAL, agent=PlannerAgent, stadium=None):
    """Play seat 0's turn with a new agent for each move. Give its moves, and the view that they leave."""
    state, moves = game.position(mine, theirs, seed=1, stadium=stadium), []
    while game.to_act(state) == (0,) and game.view(state, 0).player == 0:
        actions = game.legal_actions(state, 0)
        action = agent(game).choose(game.view(state, 0), actions, random.Random(len(moves)))
        moves.append(action.describe())
        state = game.apply(state, 0, action)
        assert len(moves) < 120, moves[-8:]
    return moves, game.view(state, 0)


def test_it_finds_a_knock_out_that_takes_two_trainers():
    mine = {"active": {"card": "Hitmonchan", "energy": ["Fighting Energy"]}, "hand": ["PlusPower"] * 2}
    moves, view = its_turn(mine, {"active": "Squirtle"})
    assert moves == ["Play PlusPower", "Play PlusPower", "Attack with Jab"]
    assert view.outcome.winner == 0


def test_it_pays_for_a_retreat_with_the_turns_energy():
    ready = {"card": "Hitmonchan", "energy": ["Fighting Energy"] * 3}
    _, view = its_turn({"active": "Seel", "bench": [ready], "hand": ["Fire Energy"]}, {"active": "Squirtle"})
    assert view.outcome.winner == 0


@pytest.mark.parametrize("front", ["Scyther", {"card": "Chansey", "energy": ["Grass Energy"]}])
def test_it_retreats_into_danger_for_a_knock_out(front):
    mine = {"active": front, "bench": [{"card": "Venusaur", "energy": ["Grass Energy"] * 4}]}
    theirs = {
        "active": {"card": "Kangaskhan", "damage": 60, "energy": ["Grass Energy"] * 4},
        "bench": ["Seel"],
    }
    _, view = its_turn(mine, theirs)
    assert view.sides[0].prizes_left == 5


def test_it_changes_both_active_pokemon_for_a_knock_out():
    mine = {"active": "Mankey", "bench": ["Abra", "Electabuzz"], "hand": ["Gust of Wind"]}
    bench = ["Electabuzz", {"card": "Arcanine", "damage": 80}, "Machoke", "Electabuzz"]
    _, view = its_turn(mine, {"active": "Machamp", "bench": bench}, cardrules.ruleset("studio"))
    assert view.sides[0].prizes_left == 3


def test_it_searches_for_the_card_that_wins():
    mine = {
        "active": {"card": "Hitmonchan", "energy": ["Fighting Energy"]},
        "hand": ["Computer Search", "Fire Energy", "Fire Energy"],
        "deck": ["Gust of Wind", "Potion", "Switch", "Seel"] * 8,
        "prizes": ["Potion"],
    }
    _, view = its_turn(mine, {"active": "Onix", "bench": ["Seel", "Rattata"]})
    assert view.outcome.winner == 0


def test_it_uses_its_hand_before_it_trades_it_for_a_new_one():
    mine = {"active": "Hitmonchan", "hand": ["Professor Oak", "Fighting Energy", "Electabuzz"]}
    moves, _ = its_turn(mine | {"deck": ["Potion", "Machop", "Fighting Energy"] * 15}, WALL)
    assert moves[:3] == [
        "Put Electabuzz on the Bench",
        "Attach Fighting Energy to your Active Pokémon",
        "Play Professor Oak",
    ]


def test_it_uses_its_hand_before_an_attack_that_trades_it_for_a_new_one():
    mine = {
        "active": {"card": "neo1-20", "energy": ["Water Energy"]},
        "bench": ["base1-52"],
        "hand": ["Fighting Energy", "Energy Removal"],
        "deck": ["Bill", "base1-52", "Fighting Energy"] * 15,
    }
    theirs = {"active": "base1-56", "bench": [{"card": "base1-56", "energy": ["Fire Energy"]}]}
    moves, view = its_turn(mine, theirs, WIZARDS)
    assert moves[-1] == "Attack with Eeeeeeek"
    assert "Play Energy Removal" in moves
    assert len(view.sides[0].bench[0].energy) == 1


@pytest.mark.parametrize(("bench", "digs"), [([], True), (["Seel", "Seel"], False)])
def test_it_gives_up_a_good_hand_to_find_a_second_pokemon(bench, digs):
    mine = {
        "active": {"card": "Seel", "damage": 30},
        "bench": bench,
        "hand": [
            "Professor Oak",
            "Gust of Wind",
            "Energy Removal",
            "Revive",
            "PlusPower",
            "Full Heal",
            "Lass",
        ],
        "deck": ["Machoke", "Machop", "Machamp"] * 14,
    }
    moves, _ = its_turn(mine, {"active": {"card": "Hitmonchan", "energy": ["Fighting Energy"] * 6}})
    assert ("Play Professor Oak" in moves) is digs


@pytest.mark.parametrize(("turn", "draws"), [(3, True), (80, False)])
def test_it_saves_its_deck_once_a_game_has_stalled(turn, draws):
    mine = {"active": "Hitmonchan", "bench": ["Hitmonchan"], "hand": ["Bill"], "deck": ["Potion"] * 30}
    theirs = {"active": "Hitmonchan", "bench": ["Hitmonchan"], "deck": ["Potion"] * 30}
    state = OFFICIAL.position(mine, theirs, seed=1)
    view, actions = evolve(OFFICIAL.view(state, 0), turn=turn), OFFICIAL.legal_actions(state, 0)
    assert (PlannerAgent(OFFICIAL).choose(view, actions, random.Random(1)) != EndTurn()) is draws


def test_it_starts_to_pay_for_the_retreat_of_a_pokemon_that_is_in_the_way():
    ready = {"card": "Hitmonchan", "energy": ["Fighting Energy"] * 3}
    mine = {"active": "base3-27", "bench": [ready, "Dratini"], "hand": ["Psychic Energy"]}
    _, view = its_turn(mine, {"active": "Squirtle", "bench": ["Seel"]})
    assert len(view.sides[0].active.energy) == 1  # Moltres retreats for 2


def test_it_makes_no_harmful_move_just_because_a_good_draw_would_follow():
    harm = fx.Power("Fidget", fx.PutDamage(fx.SELF, 10))
    card = fx.pokemon("mine-1", "Pebble", "Water", hp=60, power=harm)
    mine = {
        "active": card,
        "hand": ["Professor Oak", "Machoke"],
        "deck": ["Potion", "Machop", "Fighting Energy"] * 15,
    }
    moves, _ = its_turn(mine, WALL, cardrules.ruleset("classic", cards=[card]))
    assert moves[0] == "Play Professor Oak"


def test_it_does_not_draw_itself_out_of_the_game():
    moves, _ = its_turn({"active": "Onix", "hand": ["Bill"], "deck": ["Potion"] * 2}, WALL)
    assert moves == ["End the turn"]


def test_it_powers_up_an_attack_with_rain_dance():
    moves, _ = its_turn({"active": "Blastoise", "hand": ["Water Energy"] * 3}, WALL)
    assert moves[-1] == "Attack with Hydro Pump"


def test_it_moves_damage_off_a_pokemon_that_would_fall():
    mine = {
        "active": {"card": "Alakazam", "damage": 30, "energy": ["Psychic Energy"] * 3},
        "bench": ["Chansey"],
    }
    _, view = its_turn(mine, {"active": {"card": "Dewgong", "energy": ["Water Energy"] * 3}})
    assert view.sides[0].active.damage < 30  # Aurora Beam does 50, and Alakazam has 80 HP


def test_it_shields_itself_from_a_blow_that_would_lose_the_game():
    mine = {"active": {"card": "base1-10", "damage": 40, "energy": ["Psychic Energy"] * 2}}
    moves, _ = its_turn(mine, {"active": {"card": "Dewgong", "energy": ["Water Energy"] * 3}})
    assert moves[0] == "Attack with Barrier"


def test_it_judges_a_card_of_your_own_by_what_it_does():
    trap = fx.trainer("mine-1", "Potion Plus", fx.PutDamage(fx.YOUR_ACTIVE, 30))
    dart = fx.trainer("mine-2", "Dud", fx.PutDamage(fx.DEFENDER, 30))
    game = cardrules.ruleset("classic", cards=[trap, dart])
    moves, _ = its_turn({"active": "Onix", "hand": [trap, dart]}, WALL, game)
    assert moves == ["Play Dud", "End the turn"]


@pytest.mark.parametrize("agent", [PlannerAgent, HeuristicAgent])
def test_energy_of_any_type_goes_where_a_colour_is_missing(agent):
    prism = fx.energy("mine-1", "Prism Energy", "*")
    game = cardrules.ruleset("classic", cards=[prism])
    mine = {"active": {"card": "Machop", "energy": ["Fighting Energy"]}, "bench": ["Staryu"], "hand": [prism]}
    _, view = its_turn(mine, WALL, game, agent)
    assert view.sides[0].bench[0].energy == (prism,)


@pytest.mark.parametrize("agent", [PlannerAgent, HeuristicAgent])
def test_a_tool_is_attached(agent):
    charm = fx.tool("mine-1", "Charm", fx.ReduceDamage(10))
    game = cardrules.ruleset("classic", cards=[charm])
    _, view = its_turn({"active": "Seel", "bench": ["Seel"], "hand": [charm]}, WALL, game, agent)
    assert view.sides[0].active.trainers == (charm,)


@pytest.mark.parametrize("agent", [PlannerAgent, HeuristicAgent])
def test_a_trainer_that_ends_the_turn_does_not_replace_a_knock_out(agent):
    nap = fx.trainer("mine-1", "Nap", (fx.Draw(2), fx.EndYourTurn()))
    game = cardrules.ruleset("studio", cards=[nap])
    moves, _ = its_turn(
        {"active": "Pinsir", "hand": [nap]}, {"active": "Abra", "bench": ["Abra"]}, game, agent
    )
    assert moves[0] == "Attack with Guillotine"


@pytest.mark.parametrize("agent", [PlannerAgent, HeuristicAgent])
def test_a_turn_ends_under_a_repeatable_stadium(agent):
    swap = fx.stadium(
        "mine-1", "Roundabout", use=fx.MoveCounter(fx.YOUR_POKEMON, fx.YOUR_POKEMON), repeatable=True
    )
    game = cardrules.ruleset("classic", cards=[swap])
    mine = {"active": {"card": "Seel", "damage": 30}, "bench": ["Chansey", "Onix"]}
    _, view = its_turn(mine, WALL, game, agent, swap)
    assert view.player == 1


def test_a_paralysis_that_it_only_imagined_does_not_make_it_retreat_in_a_circle():
    # Only the wounded Gastly can Lick, so the other one is no safer than Noctowl.
    wounded = {"card": "base6-76", "damage": 30, "energy": ["Psychic Energy"]}
    mine = {"active": {"card": "neo1-42", "energy": ["Psychic Energy"]}, "bench": [wounded, "base6-76"]}
    attacker = {"card": "neo1-42", "damage": 30, "energy": ["Psychic Energy"] * 3, "tool": "Gold Berry"}
    moves, view = its_turn(mine, {"active": attacker, "bench": ["neo1-42"]}, WIZARDS)
    assert view.player == 1
    assert sum(move.startswith("Retreat") for move in moves) <= 1


def test_a_line_that_is_scored_again_forgets_the_tables_that_were_only_like_it():
    # A retreat is checked this way. Boyfriends does more with Nidoking, which a rough score overlooks.
    queen = {"card": "Nidoqueen", "energy": ["Grass Energy"] * 2}
    with_king, without = (
        OFFICIAL.position({"active": queen, "bench": [mate]}, {"active": "Chansey"}, seed=cardrules.MANUAL)
        for mate in ("Nidoking", "Onix")
    )
    used, fresh = (Steps(matchups_of(OFFICIAL), OFFICIAL.view(without, 0), 0, random.Random(1)) for _ in "ab")
    used.line_at(with_king, ())
    rough = used.line_at(without, ())
    assert rough.score > used.rescored(rough).score == fresh.line_at(without, ()).score


def with_power(*does):
    return fx.pokemon("mine-1", "Looper", "Water", hp=60, power=fx.Power("Again", does, repeatable=True))


@pytest.mark.parametrize(
    "card",
    [
        with_power(fx.ReturnHand(), fx.Draw(5)),
        with_power(fx.ReturnToHand(fx.SELF)),
        with_power(fx.Flip(heads=fx.Heal(fx.SELF, 10), tails=fx.PutDamage(fx.SELF, 10))),
        with_power(fx.MoveCounter(fx.YOUR_POKEMON, fx.YOUR_POKEMON)),
        with_power(fx.Choose(fx.YOUR_BENCH, fx.SwitchIn(fx.CHOSEN))),
        fx.trainer("mine-1", "Echo", fx.Retrieve(fx.TRAINER_CARD)),
        fx.trainer("mine-1", "Churn", (fx.Retrieve(fx.TRAINER_CARD, Zone.DECK_TOP), fx.Draw(1))),
    ],
    ids=["redraw", "leave", "gamble", "move damage", "switch", "fetch itself", "draw itself"],
)
def test_its_turn_ends_with_a_card_that_could_be_used_for_ever(card):
    game = cardrules.ruleset("official-1999", cards=[card])
    mine = {
        "active": {"card": "Scyther", "damage": 30},
        "bench": ["Scyther", {"card": card, "damage": 20} if card.hp else "Rattata"],
        "hand": [card, card],
        "discard": [card, "Potion"],
    }
    _, view = its_turn(mine, WALL, game)
    assert view.player == 1


@pytest.mark.parametrize("name", ["classic", "studio", "official-1999"])
def test_it_plays_any_deck_under_any_options(name):
    for seed in range(3):
        rng = random.Random(seed)
        game = cardrules.ruleset(name, **random_options(name, rng))
        agent, decks = PlannerAgent(game), [random_deck(game, rng) for _ in range(2)]
        record = play_game(game, (agent, agent), seed=seed, decks=decks, max_moves=70)
        turns = Counter(game.view(record.state_after(number), None).turn for number in range(record.length))
        assert max(turns.values()) < 50


def test_it_beats_the_heuristic():
    game = cardrules.ruleset("studio")
    study = simulate(game, (PlannerAgent(game), HeuristicAgent(game)), 12, seed=1)
    assert study.wins[0] > study.wins[1]


def test_a_seed_gives_one_game_whatever_came_before():
    def moves(agent):
        record = play_game(OFFICIAL, (agent, agent), seed=3, max_moves=60)
        return record.length, record.state

    agent = PlannerAgent(OFFICIAL)
    matchups_of.cache_clear()
    first = moves(agent)
    play_game(OFFICIAL, (agent, agent), seed=4, max_moves=60)
    assert moves(pickle.loads(pickle.dumps(agent))) == first


def test_it_sets_aside_a_guess_that_turns_out_wrong():
    agent = PlannerAgent(OFFICIAL, theme_deck("Brushfire"))
    assert play_game(OFFICIAL, (agent, HeuristicAgent(OFFICIAL)), seed=1, max_moves=30).length == 30


def test_it_keeps_to_the_actions_that_it_is_given():
    state = OFFICIAL.position(
        {"active": {"card": "Machop", "energy": ["Fighting Energy"]}, "bench": ["Seel"]}, WALL, seed=1
    )
    actions = [action for action in OFFICIAL.legal_actions(state, 0) if not str(action).startswith("attack")]
    assert PlannerAgent(OFFICIAL).choose(OFFICIAL.view(state, 0), actions, random.Random(1)) == EndTurn()


def test_it_says_what_is_wrong_with_its_arguments():
    with pytest.raises(cardrules.OptionError, match="Pokémon games"):
        PlannerAgent(cardrules.ruleset("pokedumb"))
    with pytest.raises(cardrules.DeckError, match="must be a cardrules"):
        PlannerAgent(OFFICIAL, "Zap!")
    with pytest.raises(cardrules.DeckError, match="Looper"):
        PlannerAgent(OFFICIAL, Deck({with_power(fx.Draw(1)): 60}))
    state = OFFICIAL.position({"active": "Onix", "hand": ["Bill"]}, WALL, seed=1)
    for viewer in (None, 1):
        with pytest.raises(cardrules.StateError, match="seat"):
            PlannerAgent(OFFICIAL).choose(
                OFFICIAL.view(state, viewer), OFFICIAL.legal_actions(state, 0), random.Random(1)
            )
