"""Modify, Forbid and When work from every kind of source, for either player."""

import pytest
from attrs import evolve

from cardrules.tcg import effects as e
from cardrules.tcg.model.costs import can_pay
from tests.tcg.harness import mon
from tests.tcg.sets.bout import FILLER, POST, side
from tests.tcg.sets.later_bout import LaterBout

SOURCES = ("Power", "stadium", "lasting effect", "Energy", "Tool")
STEEL = evolve(POST, id="mine-9", name="Steel", type="Metal")


def held_by_the_defender(rule, source):
    """Seat 0 is to move, and seat 1's Active holds the rule."""
    holder, stadium, cards, moves = mon("Post"), None, [], []
    if source == "Power":
        cards = [evolve(POST, id="mine-1", name="Holder", power=e.Power("Knack", rule=rule))]
        holder = mon("Holder")
    elif source == "stadium":
        cards, stadium = [e.stadium("mine-1", "Field", rule=rule)], "Field"
    elif source == "Energy":
        cards, holder = [e.energy("mine-1", "Odd Energy", "C", rule=rule)], mon("Post", ["Odd Energy"])
    elif source == "Tool":
        cards, holder = [e.tool("mine-1", "Charm", rule)], mon("Post", tool="Charm")
    else:
        brace = e.Attack("Brace", "", then=e.Lasting(e.SELF, rule))
        cards, holder = [evolve(POST, id="mine-1", name="Holder", attacks=[brace])], mon("Holder")
        moves = ["end", "attack Brace"]
    return LaterBout(side(hand=["Bill"]), holder, cards=cards, stadium=stadium).do(*moves).forget()


@pytest.mark.parametrize("source", SOURCES)
def test_a_figure_is_modified(source):
    bout = held_by_the_defender(
        e.Modify(e.Stat.DAMAGE_TAKEN, e.Add(-10), while_=e.COUNT.at_least(30)), source
    )
    assert bout.do("attack Thirty").active(1).damage == 20


@pytest.mark.parametrize("source", SOURCES)
def test_a_deed_is_forbidden(source):
    assert (
        held_by_the_defender(e.Forbid(e.Deed.PLAY_TRAINER), source).refuses("play Bill") == "trainers_barred"
    )


@pytest.mark.parametrize("source", SOURCES)
def test_the_defender_is_asked_and_draws_in_the_attackers_turn(source):
    bout = held_by_the_defender(e.When(e.Moment.DAMAGED, e.May(e.Draw(2))), source).do("attack Ten")
    before = bout.side(1).hand_size
    assert (bout.seat, bout.view().player) == (1, 0)
    assert (bout.do("yes").side(1).hand_size, bout.view().player) == (before + 3, 1)  # and one for the turn


@pytest.mark.parametrize("source", SOURCES)
def test_named_rules_work_inside_all_of(source):
    bout = held_by_the_defender(e.AllOf(e.ReduceDamage(10), e.Immune()), source).do("attack Sting")
    assert (bout.active(1).damage, bout.active(1).conditions) == (10, ())


def test_conceding_in_a_reaction_keeps_the_played_card():
    rule = e.When(e.Moment.TRAINER_PLAYED, e.May(e.Cancel()), who=e.OPPONENT)
    bout = held_by_the_defender(rule, "Power").do("play Bill", "concede")
    assert (bout.outcome.winner, bout.discard(0), bout.view().player) == (0, ["Bill"], 0)


def powered(rule, name="Holder", number=1):
    return evolve(POST, id=f"mine-{number}", name=name, power=e.Power(name, rule=rule))


def test_the_turns_player_reacts_last_and_the_active_before_the_bench():
    card = powered(e.When(e.Moment.TURN_ENDING, e.May(e.PutDamage(e.SELF, 10))))
    bout = LaterBout(side(card, card), side(card, card), cards=[card]).do("end")
    bout.do("yes", "no", "no", "yes").expect(foe_damage=10, bench_damage={1: 10})


def test_two_cards_cannot_answer_each_other_for_ever():
    card = powered(e.When(e.Moment.DAMAGED, e.Hurt(e.ATTACKER, 10), by=e.ANYTHING))
    LaterBout(card, card, cards=[card]).do("attack Ten").expect(damage=40, foe_damage=50)


def test_a_rule_that_does_not_stack():
    card = powered(e.Modify(e.Stat.HP, e.Add(10), on=e.YOUR_POKEMON, once=True))
    assert [each.hp for each in LaterBout(side("Post", card, card), cards=[card]).bench(0)] == [310, 310]


def test_losing_extra_hp_knocks_out():
    card = powered(e.Modify(e.Stat.HP, e.Add(20), on=e.YOUR_BENCH, while_=e.SELF.that(e.Is.ACTIVE)))
    bout = LaterBout(side(card, "Post", mon("Post", damage=310)), cards=[card]).do("retreat to bench1")
    assert (len(bout.bench(0)), bout.side(1).prizes_left) == (1, 5)


def test_a_test_that_reads_its_own_figure_sees_it_as_printed():
    card = powered(e.Modify(e.Stat.TYPE, e.Becomes("Fire"), while_=e.SELF.of_type("Colorless")))
    assert LaterBout(card, cards=[card]).active(0).type == "Fire"


def test_grant_shields_the_bench_only_from_the_active_place():
    card = powered(e.Grant(e.Untouchable(), on=e.YOUR_BENCH, while_=e.SELF.that(e.Is.ACTIVE)))
    LaterBout("Post", side(card, "Post"), cards=[card]).do("attack Volley").expect()
    LaterBout("Post", side("Post", card), cards=[card]).do("attack Volley").expect(foe_bench_damage={1: 30})


def test_one_supporter_a_turn_lies_in_play_until_it_ends():
    card = e.supporter("mine-1", "Helper", e.Draw(1))
    bout = LaterBout(side(hand=[card, card]), cards=[card]).do("play Helper")
    bout.expect(hand=[FILLER, "Helper"], deck=-1, supporter=["Helper"])
    assert bout.refuses("play Helper") == "supporter_limit"
    assert bout.do("end").discard(0) == ["Helper"]
    assert "play Helper" in bout.do("end").legal()


@pytest.mark.parametrize(("coin", "damage"), [("heads", 10), ("tails", 30)])
def test_burn_follows_poison_and_heads_does_not_cure_it(coin, damage):
    bout = LaterBout(mon("Post", conditions=["burned", "poisoned", "confused"])).do("end", coin)
    bout.expect(damage=damage)


@pytest.mark.parametrize(("rules", "works"), [("official-2000", True), ("official-2003", False)])
@pytest.mark.parametrize("condition", ["poisoned", "burned"])
def test_from_2002_any_condition_stops_a_power(rules, works, condition):
    bout = LaterBout(mon("base5-54", conditions=[condition]), rules=rules)
    assert ("power Long-Distance Hypnosis from active" in bout.legal()) is works


@pytest.mark.parametrize(
    ("costs", "moves", "left"),
    [("before-flips", ["pick Fire Energy", "tails"], 1), ("after-flips", ["tails"], 2)],
)
def test_when_a_confused_attacker_pays(costs, moves, left):
    bout = LaterBout(mon("base1-46", "RR", conditions=["confused"]), attack_costs=costs)
    assert len(bout.do("attack Ember", *moves).active(0).energy) == left


@pytest.mark.parametrize(
    ("units", "cost", "paid"),
    [
        ("*W", "RW", True),
        ("*W", "RR", False),
        ("*", "DC", False),
        (["RW", "R"], "RW", True),
        (["RW", "RG", "C"], "RWC", True),
        (["RW", "RW", "C"], "RWG", False),
        (["RG", "*"], "WG", True),
    ],
)
def test_each_colour_of_a_cost_needs_a_unit_of_its_own(units, cost, paid):
    assert can_pay(units, cost) is paid


WHILE_ENERGIZED = {"on": e.THEIR_POKEMON, "while_": e.SELF.that(e.Is.ENERGIZED)}


@pytest.mark.parametrize(("moves", "damage"), [([], 20), (["attach Water Energy to bench1"], 30)])
def test_a_lock_on_powers_follows_its_condition(moves, damage):
    lock = powered(e.Forbid(e.Deed.USE_POWER, **WHILE_ENERGIZED), "Lock")
    shell = powered(e.Modify(e.Stat.DAMAGE_TAKEN, e.Add(-10)), "Shell", 2)
    bout = LaterBout(side("Post", lock, hand=["Water Energy"]), shell, cards=[lock, shell])
    assert bout.do(*moves, "attack Thirty").active(1).damage == damage


@pytest.mark.parametrize(("moves", "damage"), [([], 20), (["attach Water Energy to bench1"], 30)])
def test_a_lock_on_energy_follows_its_condition(moves, damage):
    lock = powered(e.Forbid(e.Deed.USE_ENERGY_RULES, **WHILE_ENERGIZED), "Lock")
    mine, theirs = side("Post", lock, hand=["Water Energy"]), mon(STEEL, "M")
    bout = LaterBout(mine, theirs, cards=[lock, STEEL])
    assert bout.do(*moves, "attack Thirty").active(1).damage == damage


def test_a_move_that_is_only_tried_leaves_its_state_as_it_was():
    lock = powered(e.Forbid(e.Deed.USE_ENERGY_RULES, on=e.THEIR_POKEMON.that(e.Is.DAMAGED)), "Lock")
    twice = e.Attack("Twice", "", then=(e.PutDamage(e.DEFENDER, 10), e.Hit(30)))
    striker = evolve(POST, id="mine-2", name="Striker", attacks=[twice, *POST.attacks])
    bout = LaterBout(side(striker, lock), mon(STEEL, "M"), cards=[lock, striker, STEEL])
    tried = bout.game.apply(bout.state, 0, bout.game.parse_action(bout.state, 0, "attack Twice"))
    assert bout.game.view(tried, 0).sides[1].active.damage == 10 + 30  # the counter has locked the Metal
    assert bout.do("attack Thirty").active(1).damage == 30 - 10


BILL = e.Cards(names=("Bill",))


@pytest.mark.parametrize(
    ("limits", "playable"),
    [
        ({}, []),
        ({"who": e.OPPONENT}, ["Bill", "Professor Oak"]),
        ({"card": BILL}, ["Professor Oak"]),
        ({"while_": ~e.Moved(BILL)}, ["Bill"]),
    ],
)
def test_a_ban_on_trainers_leaves_those_that_it_is_not_about(limits, playable):
    ban = powered(e.Forbid(e.Deed.PLAY_TRAINER, **limits))
    bout = LaterBout(side("Post", ban, hand=["Bill", "Professor Oak"]), cards=[ban])
    assert sorted(move.removeprefix("play ") for move in bout.legal() if move.startswith("play ")) == playable
