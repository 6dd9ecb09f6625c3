"""Pure queries about the rules that stand: which Powers work, what a Pokémon is, what things cost."""

from functools import lru_cache
from operator import attrgetter
from typing import TypeVar

from attrs import evolve

from cardrules.tcg.model.bases import NO_RULE, Rule
from cardrules.tcg.model.cards import Card, Power
from cardrules.tcg.model.clauses import (
    Clauses,
    Occasion,
    RuleIndex,
    about,
    applying,
    during,
    owner_of,
    scope_of,
)
from cardrules.tcg.model.costs import Units
from cardrules.tcg.model.enums import BY_POWER, POKEMON, Cause, Condition, Type, Until
from cardrules.tcg.model.places import AttachedEnergy, Spot
from cardrules.tcg.model.points import STALE, Deed, Moment, Point, Stat
from cardrules.tcg.model.rule_index import (
    ENERGY_LOCK,
    NOTHING,
    HeldPowers,
    blank_index,
    find_clauses,
    find_powers,
)
from cardrules.tcg.model.rulebook import AttackPlan
from cardrules.tcg.model.state import Frame, Mark, Scope, Standing, State, make_frame

T = TypeVar("T")

#: Reactions to reactions stop here, so that two cards cannot answer each other for ever.
MAX_REACTION_DEPTH = 8
_set = object.__setattr__
_SEAT = attrgetter("seat")
# Reading a member off its enum is slow, and listing the moves asks about these every time.
_CARD, _RULES, _HP, _ENERGY = Stat.CARD, Stat.RULES, Stat.HP, Stat.ENERGY
_ATTACKS, _RETREAT_COST, _BE_AFFECTED = Stat.ATTACKS, Stat.RETREAT_COST, Deed.BE_AFFECTED
_TYPE, _WEAKNESS, _RESISTANCE = Stat.TYPE, Stat.WEAKNESS, Stat.RESISTANCE


def refresh(state: State) -> HeldPowers:
    """Finds the points and the Powers. They follow from the rest, so even a frozen state may keep them."""
    if state.standing is STALE:
        _set(state, "standing", blank_index(state))
    powers = find_powers(state)
    _set(state, "powers", powers)
    return powers


def working_powers(state: State) -> HeldPowers:
    """Each Power that works now, with its holder. A copy has its own Power and then the one it copies."""
    powers = state.powers
    return refresh(state) if powers is None else powers


def touched(state: State) -> RuleIndex:
    """The points that some rule on the table touches, though it may not work now."""
    if state.standing is STALE:
        refresh(state)
    return state.standing


def clauses_at(state: State, point: Point) -> Clauses:
    """The clauses in force at a point, in the order that they act."""
    found = state.standing.get(point, ())
    if found is None:
        powers = working_powers(state)
        if point not in state.standing:  # it only seemed to be, while the index was stale
            return ()
        found = find_clauses(state, powers, point)
        # Other states share the index, and a lock's condition may differ between them.
        if ENERGY_LOCK not in state.standing:
            state.standing[point] = found
    return found


def modified(state: State, stat: Stat, figure: T, occasion: Occasion, causes: tuple[Cause, ...] = ()) -> T:
    """A figure after the clauses in force, or after those from some ``causes``, have changed it."""
    used, subject = [], occasion.subject
    for standing in clauses_at(state, stat):
        if standing.sole_subject not in (None, subject):
            continue
        clause = standing.clause
        if (not causes or standing.cause in causes) and clause.applies(state, standing, occasion, figure):
            if not clause.stacks():
                if standing.name in used:
                    continue
                used.append(standing.name)
            figure = clause.changed(figure, state, standing, occasion)
    return figure


def forbidder(state: State, deed: Deed, occasion: Occasion) -> Standing | None:
    """The first clause in force that rules a deed out."""
    subject = occasion.subject
    for standing in state.standing.get(deed) or clauses_at(state, deed):
        reaches = subject is None or standing.sole_subject in (None, subject)
        if reaches and standing.clause.applies(state, standing, occasion, 0):
            return standing
    return None


def forbids(state: State, deed: Deed, spot: Spot) -> bool:
    """Whether a deed is ruled out for a Pokémon, with the effect in progress as its cause."""
    if deed not in state.standing:
        return False
    return forbidder(state, deed, about(spot, state.scope.me)) is not None


def unaffected(state: State, scope: Scope, spot: Spot) -> bool:
    """Whether a Pokémon is beyond the reach of an effect with this scope, even one that has yet to start."""
    if _BE_AFFECTED not in state.standing or spot == scope.me or not clauses_at(state, _BE_AFFECTED):
        return False
    return forbids(during(state, scope), _BE_AFFECTED, spot)


def reactions(state: State, moment: Moment, occasion: Occasion, amount: int = 0) -> tuple[Frame, ...]:
    """What reacts to a moment. The turn's player comes last, and the Active before the Bench."""
    standings = clauses_at(state, moment)
    if not standings or state.scope.notes.depth >= MAX_REACTION_DEPTH:
        return ()
    frames = []
    for found in applying(state, standings, occasion, amount):
        scope = scope_of(state, found, occasion, amount)
        frames.append(make_frame(owner_of(found, occasion), scope, found.clause.reaction()))
    if len(frames) < 2:
        return tuple(frames)
    if moment in (Moment.PLAYED, Moment.DISCARDED):  # of several copies on a Pokémon, only one has moved
        frames = list(dict.fromkeys(frames))
    return tuple(sorted(frames, key=_SEAT, reverse=not state.turn_player))


def powers_silenced(state: State) -> bool:
    powers = working_powers(state)
    return bool(powers) and powers[0][1].rule.silences_powers


def acts_as(state: State, spot: Spot) -> Card:
    """The card that a Pokémon counts as: its own, unless it has transformed."""
    seat, place = spot
    own = state.sides[seat].team[place].card
    if own.power is not None and own.power.rule.transforms:
        for holder, power in working_powers(state):
            if holder == spot and power.rule.transforms:
                return state.sides[1 - seat].team[0].card
    if _CARD in state.standing:
        return modified(state, _CARD, own, about(spot))
    return own


def power_of(state: State, spot: Spot) -> Power | None:
    """A Pokémon's Power, or the one that it copies, if it works now."""
    for holder, power in reversed(working_powers(state)):
        if holder == spot:
            return power
    return None


def table_rules(state: State) -> list[Rule]:
    """The rules of the stadium and of every working Power."""
    rules = [power.rule for _, power in working_powers(state)]
    return rules if state.stadium is None else [state.stadium.rule, *rules]


def upheld(state: State, spot: Spot, mark: Mark) -> bool:
    """Whether an effect is in force. One that a Power left is not, while that Power is ignored or gone."""
    if mark.cause is not BY_POWER:
        return True
    if powers_silenced(state):
        return False
    own = state.at(spot).card.power
    if own is not None and own.name == mark.name and state.standing is not NOTHING:
        locks = clauses_at(state, Deed.USE_POWER)
        if locks and applying(state, locks, about(spot), own):
            return False
    if own is None or not own.rule.transforms:
        return True
    power = acts_as(state, spot).power
    return power is not None and power.name == mark.name


def _yet_to_begin(state: State, mark: Mark) -> bool:
    """What an attack leaves for the opponent's turn is no shield against a counterattack in this one."""
    for_their_turn = mark.until is Until.THEIR_TURN_ENDS or mark.until is Until.EITHER_LEAVES
    return for_their_turn and mark.cause is Cause.ATTACK and mark.last_turn == state.turn + 1


def rules_on(state: State, spot: Spot) -> tuple[Rule, ...]:
    """The rules with hooks that a Pokémon holds, in the order that they act on damage."""
    pokemon = state.sides[spot[0]].team[spot[1]]
    rules: tuple[Rule, ...] = ()
    if (stadium := state.stadium) is not None and stadium.rule is not NO_RULE and not stadium.rule._indexed:
        rules = (stadium.rule,)
    if pokemon.marks:
        for mark in pokemon.marks:
            if mark.rule._indexed:
                continue
            if mark.card is not None:
                rules = (mark.rule, *rules)
            elif upheld(state, spot, mark) and not (state.out_of_turn and _yet_to_begin(state, mark)):
                rules += (mark.rule,)
    if (own := pokemon.card.power) is not None and own.rule is not NO_RULE and not own.rule._indexed:
        for holder, power in working_powers(state):
            if holder == spot and power.rule is not NO_RULE:
                rules += (power.rule,)
    if _RULES in state.standing:
        return modified(state, _RULES, rules, about(spot))
    return rules


def max_hp(state: State, spot: Spot) -> int:
    """A Pokémon's HP as it stands, before damage."""
    hp = acts_as(state, spot).hp
    if hp and _HP in state.standing:
        return modified(state, _HP, hp, about(spot))
    return hp


def hp_left(state: State, spot: Spot) -> int:
    """A Pokémon's HP as it stands, less its damage."""
    return max_hp(state, spot) - state.sides[spot[0]].team[spot[1]].damage


def type_of(state: State, spot: Spot) -> Type | None:
    """A Pokémon's type as it stands."""
    return profile(state, spot)[1]


def profile(
    state: State, spot: Spot, attacker: Spot | None = None
) -> tuple[Card, Type | None, Type | None, Type | None]:
    """The card that a Pokémon counts as, and its type, Weakness and Resistance as they stand."""
    card = acts_as(state, spot)
    type_, weakness, resistance = card.type, card.weakness, card.resistance
    for rule in rules_on(state, spot):
        type_, weakness, resistance = rule.type(type_), rule.weakness(weakness), rule.resistance(resistance)
    if (index := state.standing) is not NOTHING:
        if _TYPE in index:
            type_ = modified(state, _TYPE, type_, about(spot))
        if _WEAKNESS in index:
            weakness = modified(state, _WEAKNESS, weakness, about(spot, attacker))
        if _RESISTANCE in index:
            resistance = modified(state, _RESISTANCE, resistance, about(spot, attacker))
    return card, type_, weakness, resistance


def attacks_of(state: State, spot: Spot, card: Card) -> tuple[AttackPlan, ...]:
    """The attacks of a Pokémon that counts as ``card``. Different ones may share a name."""
    own = state.book.plans[card.id].attacks
    if _ATTACKS not in state.standing:
        return own
    plans: list[AttackPlan] = []
    for plan in modified(state, _ATTACKS, own, about(spot)):
        if not any(plan.action == other.action and plan.attack == other.attack for other in plans):
            plans.append(plan)
    return tuple(plans)


def provided_by(state: State, spot: Spot, attached: AttachedEnergy) -> Units:
    """What one Energy card provides on this Pokémon."""
    return provided_under(state, spot, attached, rules_on(state, spot))


def provided_under(state: State, spot: Spot, attached: AttachedEnergy, rules: tuple[Rule, ...]) -> Units:
    """What one Energy card provides on a Pokémon that holds these rules."""
    units = attached[1]
    for rule in rules:
        units = rule.energy(units)
    if _ENERGY not in state.standing:
        return units
    return modified(state, _ENERGY, units, about(spot, card=attached[0]))


def energy_of(state: State, spot: Spot, rules: tuple[Rule, ...]) -> Units:
    """All the Energy of a Pokémon that holds these rules."""
    energy = state.sides[spot[0]].team[spot[1]].energy
    if not energy and not rules:
        return ""
    if _ENERGY in state.standing and clauses_at(state, _ENERGY):
        changed: list[str] = []
        for attached in energy:
            changed += provided_under(state, spot, attached, rules)
        return tuple(changed)
    units = ""
    for attached in energy:
        units += attached[1]
    for rule in rules:
        units = rule.energy(units)
    return units


def retreat_cost(state: State, spot: Spot, card: Card, rules: tuple[Rule, ...]) -> int:
    """For an Active Pokémon that counts as ``card`` and holds these rules."""
    if state.book.options.free_retreat:
        return 0
    cost = card.retreat
    if rules:
        pokemon = state.sides[spot[0]].team[spot[1]]
        # A Basic card on a Baby is an Evolution card, and any card put straight onto the Bench is a Basic.
        if (not card.stage) != (not pokemon.beneath) and card is pokemon.card:
            card = _at_stage(card, len(pokemon.beneath))
        for rule in rules:
            cost += rule.retreat_change(card)
    if state.powers != () and (cost > 0 or _RETREAT_COST in state.standing):
        for holder, power in state.powers or working_powers(state):
            if power.rule is not NO_RULE and not power.rule._indexed and holder[1] and holder[0] == spot[0]:
                cost -= power.rule.retreat_aid()
    if _RETREAT_COST in state.standing:
        cost = modified(state, _RETREAT_COST, cost, about(spot))
    return cost if cost > 0 else 0


@lru_cache(maxsize=256)
def _at_stage(card: Card, stage: int) -> Card:
    return evolve(card, stage=stage)


def bench_limit(state: State) -> int:
    size = state.book.options.bench_size
    limit = size if state.stadium is None else state.stadium.rule.bench_limit(size)
    return limit if limit < size else size


def has_bench_room(state: State, seat: int) -> bool:
    limit = state.book.options.bench_size if state.stadium is None else bench_limit(state)
    return len(state.sides[seat].team) <= limit


def takes_condition(state: State, spot: Spot, condition: Condition) -> bool:
    return (
        state.book.options.conditions
        and spot[1] == 0
        and acts_as(state, spot).kind is POKEMON
        and not any(rule.blocks_conditions for rule in rules_on(state, spot))
        and (
            state.standing is NOTHING
            or not forbidder(
                state, Deed.GAIN_CONDITION, Occasion(spot[0], spot, state.scope.me, None, condition)
            )
        )
    )


def hand_is_open(state: State, seat: int) -> bool:
    """Whether the opponent sees this seat's whole hand."""
    powers = working_powers(state)
    return bool(powers) and any(power.rule.reveals_hand and holder[0] != seat for holder, power in powers)


def evolution_blocked(state: State) -> bool:
    for _, power in working_powers(state):
        if power.rule.blocks_evolution:
            return True
    return state.stadium is not None and state.stadium.rule.blocks_evolution
