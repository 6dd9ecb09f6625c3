"""The strategy for hidden teams, as a player meets it."""

import random
from importlib import resources

import pytest
from hypothesis import given

import cardrules
from cardrules.pokedumb import STAY, Choose, Deck, Phase, Symbol, solver
from cardrules.pokedumb.solver import SolverAgent, beliefs, strategy
from tests.pokedumb.helpers import FIVE, GAME, SEVEN, face_down, matches, move, opening, rounds


def advice(state, seat=0, game=GAME):
    return solver.advice(game.view(state, seat))


@given(matches())
def test_advice_is_a_mix_over_the_legal_moves(match):
    game, _, states = match
    for state in states[:-1:5]:
        seat = game.to_act(state)[-1]
        chances = advice(state, seat, game)
        assert tuple(chances) == game.legal_actions(state, seat)
        assert min(chances.values()) >= 0 and sum(chances.values()) == pytest.approx(1)


def test_both_seats_and_all_turns_of_the_ring_get_the_same_advice():
    turn = dict(
        zip(
            ["rock", "spock", "paper", "lizard", "scissors"],
            ["spock", "paper", "lizard", "scissors", "rock"],
            strict=True,
        )
    )
    played = [("rock", "rock"), ("paper", "spock"), ("lizard", "rock"), ("spock", "lizard"), ("rock", "rock")]
    state = rounds(opening(), *(f"{a} {b}" for a, b in played))
    twin = rounds(opening(SEVEN, f"{FIVE} spock lizard"), *(f"{turn[b]} {turn[a]}" for a, b in played))
    expected = {Choose(turn[each.symbol]): chance for each, chance in advice(state).items()}
    assert advice(twin, 1) == pytest.approx(expected)


def test_advice_survives_a_save_and_follows_the_history():
    once, thrice = (rounds(opening(), *["paper paper"] * ties) for ties in (1, 3))
    assert once == thrice and advice(once) != pytest.approx(advice(thrice), abs=1e-3)
    assert advice(GAME.loads(GAME.dumps(thrice))) == advice(thrice)


def test_advice_for_a_player_who_has_long_ignored_it():
    state = rounds(opening(), *["lizard lizard"] * 600)
    assert sum(advice(state).values()) == pytest.approx(1)


def test_once_both_teams_are_known_the_advice_is_the_open_hand_solution():
    mine = {"hand": "rock paper scissors", "discard": "rock paper lizard spock", "shown": "rock paper"}
    theirs = {"hand": "rock lizard spock", "discard": "paper scissors lizard spock", "shown": "lizard spock"}
    exact = {Choose(card): chance for card, chance in solver.solve(mine["hand"], theirs["hand"]).mix}
    assert advice(GAME.position(mine, theirs)) == pytest.approx(exact, abs=0.01)


def test_it_stays_whatever_the_opponent_does():
    game = cardrules.ruleset("pokedumb", open_switch=True)
    assert advice(move(face_down(opening(), "rock", "rock"), 1, "switch paper", game), 0, game)[STAY] == 1


def test_with_a_small_sideboard_it_names_the_best_team_that_it_owns():
    state = GAME.position(
        {"hand": f"{FIVE} 2 rock", "sideboard": "paper", "wins": 1}, {"hand": SEVEN}, phase="team"
    )
    assert [str(each) for each, chance in advice(state).items() if chance] == [
        f"team {' '.join(Deck(SEVEN).team)}"
    ]


@pytest.mark.parametrize("size", [2, 3, 4, 7])
def test_it_never_keeps_to_a_card_that_may_tie(size):
    game, rng = cardrules.ruleset("pokedumb", team_size=size, battles_to_win=15), random.Random(size)
    state = game.start(seed=0)
    while game.outcome(state) is None:
        seat = game.to_act(state)[0]
        view, other = game.view(state, seat), game.view(state, 1 - seat)
        if view.phase is Phase.CHOOSE and len(set(view.hand)) > 1:
            assert all(
                chance < 0.9981 for each, chance in solver.advice(view).items() if each.symbol in other.hand
            )
        state = game.apply(state, seat, rng.choice(game.legal_actions(state, seat)))


def test_it_breaks_a_tie_that_best_play_would_keep_up():
    side = {"hand": "rock scissors", "discard": "rock paper paper lizard spock", "shown": "rock"}
    assert min(advice(GAME.position(side, side)).values()) > 0.001


@pytest.mark.parametrize("symbol", ["rock", "paper", "scissors", "lizard", "spock"])
def test_it_soon_ends_a_standoff_with_what_may_be_a_hidden_pair(symbol):
    ahead = {"hand": "rock rock paper paper scissors lizard spock", "shown": symbol}
    behind = {"hand": f"2 {symbol}", "discard": "rock paper scissors lizard spock", "shown": symbol}
    assert advice(GAME.position(ahead, behind))[Choose(Symbol(symbol))] < 0.9801


def test_it_does_not_tie_with_a_side_that_is_known_to_hold_one_symbol():
    ahead = {"hand": "rock rock paper paper scissors lizard spock", "shown": "rock"}
    behind = {"hand": "rock", "discard": "rock paper paper scissors lizard spock", "shown": "rock"}
    assert advice(GAME.position(ahead, behind))[Choose(Symbol("rock"))] == 0


def test_the_agent_keeps_to_the_moves_that_it_is_offered():
    view = GAME.view(face_down(opening(), "rock", "rock"), 0)
    switches = [each for each in solver.advice(view) if each != STAY]
    assert SolverAgent().choose(view, switches, random.Random(1)) in switches


def test_rounding_keeps_the_belief_true():
    memory = beliefs.at_start(strategy.NAMED[7])
    likelihoods = [memory.mix(team)[0] for team in memory.teams]
    after = beliefs.after(memory, 0, 0)
    assert after.chances @ after.beliefs == pytest.approx([each / sum(likelihoods) for each in likelihoods])


@pytest.mark.parametrize("view", [None, GAME.view(opening(), None), GAME.view(move(opening(), 0, "rock"), 0)])
def test_advice_needs_a_seat_with_a_move(view):
    with pytest.raises(cardrules.StateError, match="a seat with a move"):
        solver.advice(view)


def test_the_table_is_under_a_megabyte():
    assert len((resources.files(solver) / "strategy.npz.xz").read_bytes()) < 1_000_000
