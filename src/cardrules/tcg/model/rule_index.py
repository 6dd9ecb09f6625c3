"""Works out which Powers work, and files every clause in force under its decision point.

The result is kept on the state until ``Table.rules_changed``. A point that no card in play touches
costs one lookup, and a game with no clause at all costs one comparison with ``NOTHING``.
"""

from functools import lru_cache
from operator import attrgetter
from typing import Final

from cardrules.tcg.model.bases import NO_RULE, Rule
from cardrules.tcg.model.cards import Power
from cardrules.tcg.model.clauses import Clause, Held, RuleIndex, about, applying, before_any_rule
from cardrules.tcg.model.enums import BURNED, BY_POWER, POISONED, Cause, Condition
from cardrules.tcg.model.places import SPOTS, CardId, Spot
from cardrules.tcg.model.points import Deed, Point
from cardrules.tcg.model.rulebook import CardPlan
from cardrules.tcg.model.state import Pokemon, Standing, State

HeldPowers = tuple[tuple[Spot, Power], ...]
Clauses = tuple[Standing, ...]

#: The index of a table with no clause in force. It is never changed.
NOTHING: Final[RuleIndex] = {}
_RANK: Final = attrgetter("rank")
_POWER_LOCK, _ENERGY_LOCK = Deed.USE_POWER, Deed.USE_ENERGY_RULES
_BY_RULE, _BY_ENERGY = Cause.RULE, Cause.ENERGY
#: Each entry holds its rule too, so that no other can take over that rule's ``id``.
_FILED: Final[dict[object, tuple[Clauses, Rule]]] = {}
_MOST_FILED: Final = 4096


def find_rules(state: State) -> tuple[HeldPowers, RuleIndex]:
    """Each Power that works, with its holder, and the index of clauses."""
    if not state.turn:  # nothing works while the cards lie face down
        return (), NOTHING
    awake = []
    lasting: Clauses = ()  # of the stadium, of lasting effects, and of printed rules that are no Power
    of_powers: Clauses = ()
    of_energy: Clauses = ()
    meddles = False
    plans, ruled_energy = state.book.plans, state.book.ruled_energy
    if (stadium := state.stadium) is not None and stadium.rule._indexed:
        lasting = _filed(stadium.rule, None, None, Cause.STADIUM, stadium.name, stadium.id)
    for seat in (0, 1):
        side, place = state.sides[seat], -1
        for pokemon in side.team:
            card, place = pokemon.card, place + 1
            if (power := card.power) is not None and (place or not _is_stopped(state, pokemon, power)):
                awake.append((SPOTS[seat][place], power))
                if (rule := power.rule) is not NO_RULE:
                    meddles = meddles or rule.silences_powers or rule.transforms
                    if rule._indexed:
                        of_powers += _printed(plans[card.id], seat, place, BY_POWER)
            if card.rule is not NO_RULE:
                lasting += _printed(plans[card.id], seat, place, _BY_RULE)
            if pokemon.marks:
                for mark in pokemon.marks:
                    if mark.rule._indexed:
                        lasting += _filed(mark.rule, seat, place, mark.cause, mark.name, mark.card)
            if ruled_energy and pokemon.energy:
                for attached in pokemon.energy:
                    if attached[0] in ruled_energy:
                        of_energy += _printed(plans[attached[0]], seat, place, _BY_ENERGY)
        for mark in side.effects:
            if not mark.is_note:
                lasting += _filed(mark.rule, seat, None, mark.cause, mark.name, mark.card)
    index = _by_point(found) if (found := lasting + of_powers + of_energy) else NOTHING
    if meddles or _POWER_LOCK in index or _ENERGY_LOCK in index:
        return _find_in_layers(state, awake, lasting, of_energy)
    return tuple(awake), index


@lru_cache(maxsize=64)  # most changes bring back rules that stood a moment ago
def _by_point(clauses: Clauses) -> RuleIndex:
    index: dict[Point, Clauses] = {}
    for standing in sorted(clauses, key=_RANK):
        point = standing.point
        index[point] = index[point] + (standing,) if point in index else (standing,)
    return index


def stopping_conditions(state: State, power: Power) -> tuple[Condition, ...]:
    if power.stopped_by and state.book.options.powers_stopped_by == "any-condition":
        return (*power.stopped_by, POISONED, BURNED)
    return power.stopped_by


def _is_stopped(state: State, pokemon: Pokemon, power: Power) -> bool:
    if not (pokemon.status or pokemon.poison or pokemon.burned):
        return False
    return not set(pokemon.conditions).isdisjoint(stopping_conditions(state, power))


def _past_silencers(powers: list[tuple[Spot, Power]]) -> list[tuple[Spot, Power]]:
    return [pair for pair in powers if pair[1].rule.silences_powers] or powers


def _with_copies(state: State, powers: list[tuple[Spot, Power]]) -> list[tuple[Spot, Power]]:
    """A copy has its own Power and then the one that it copies."""
    working = []
    for spot, power in powers:
        if not power.rule.transforms:
            working.append((spot, power))
        elif not spot[1]:
            model = state.sides[1 - spot[0]].team[0].card
            copied = model.power
            # Copying either of these Powers would undo the copy.
            if model.hp and not (copied and (copied.rule.transforms or copied.rule.silences_powers)):
                working += [(spot, power)] if copied is None else [(spot, power), (spot, copied)]
    return working


def _find_in_layers(
    state: State, awake: list[tuple[Spot, Power]], lasting: Clauses, of_energy: Clauses
) -> tuple[HeldPowers, RuleIndex]:
    """In layers: the locks that are no Powers, the silencers, the locks that are Powers, and the rest."""
    not_by_powers = lasting and tuple([standing for standing in lasting if standing.cause is not BY_POWER])
    awake = _past_silencers(_past_locks(state, awake, not_by_powers))
    if awake and awake[0][1].rule.silences_powers:
        lasting = not_by_powers
    # A Power that a lasting effect has turned off locks no other.
    awake = _past_locks(state, _with_copies(state, awake), lasting)
    awake = _past_locks(state, awake, lasting + _power_clauses(state, awake))
    found = lasting + _power_clauses(state, awake) + _copied_clauses(state, awake)
    found += _past_energy_locks(state, of_energy, found)
    return tuple(awake), _by_point(found) if found else NOTHING


def _past_locks(state: State, powers: list[tuple[Spot, Power]], clauses: Clauses) -> list[tuple[Spot, Power]]:
    if not (clauses and (locks := _at(clauses, _POWER_LOCK))):
        return powers
    bare = before_any_rule(state)
    return [(spot, power) for spot, power in powers if not applying(bare, locks, about(spot), power)]


def _past_energy_locks(state: State, of_energy: Clauses, clauses: Clauses) -> Clauses:
    if not (of_energy and (locks := _at(clauses, _ENERGY_LOCK))):
        return of_energy
    bare = before_any_rule(state)
    return tuple(
        [s for s in of_energy if s.holder and not applying(bare, locks, about(s.holder, card=s.card))]
    )


def _at(clauses: Clauses, point: Point) -> Clauses:
    return tuple([standing for standing in clauses if standing.point is point])


def _power_clauses(state: State, powers: list[tuple[Spot, Power]]) -> Clauses:
    found: Clauses = ()
    for spot, power in powers:
        if power.rule._indexed:
            found += _filed(power.rule, *spot, BY_POWER, power.name, state.at(spot).card.id)
    return found


def _copied_clauses(state: State, powers: list[tuple[Spot, Power]]) -> Clauses:
    """A copy of a Baby has the Baby's rule."""
    found: Clauses = ()
    for spot, power in powers:
        if power.rule.transforms and (model := state.sides[1 - spot[0]].team[0].card).rule is not NO_RULE:
            found += _filed(model.rule, *spot, _BY_RULE, model.name, model.id)
    return found


@lru_cache(maxsize=_MOST_FILED)
def _printed(plan: CardPlan, seat: int, place: int, cause: Cause) -> Clauses:
    """The clauses of a card's Power, or of the rule that is printed on it."""
    card = plan.card
    source = card.power if card.power and cause is BY_POWER else card
    return _filed(source.rule, seat, place, cause, source.name, card.id)


def _filed(
    rule: Rule, seat: int | None, place: int | None, cause: Cause, name: str, card: CardId | None
) -> Clauses:
    """The clauses of one rule from one source."""
    key = id(rule), seat, place, cause, name, card  # hashing a whole rule would cost more than it saves
    if (known := _FILED.get(key)) is None:
        holder = None if seat is None or place is None else SPOTS[seat][place]
        found = []
        for part in rule._parts():
            clause = part if isinstance(part, Clause) else Held(part)
            figures = clause.point(), clause.rank(cause), clause.least_damage()
            found.append(Standing(clause, seat, holder, cause, name, card, *figures))
        if len(_FILED) >= _MOST_FILED:
            _FILED.clear()
        known = _FILED[key] = tuple(found), rule
    return known[0]
