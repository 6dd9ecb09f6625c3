"""Works out which Powers work, and which clauses are in force at each decision point.

A state keeps an index with a key for each point that some rule on its table touches, whether or not that
rule works. The clauses of a point are found when it is first asked about, since most are asked about far
less often than Pokémon move. So a point that no card in play touches costs one lookup, and a game with no
clause at all costs one comparison with ``NOTHING``.
"""

from operator import attrgetter
from typing import Final

from cardrules.tcg.model.bases import NO_RULE, Rule
from cardrules.tcg.model.cards import Power
from cardrules.tcg.model.clauses import Clause, Clauses, Held, RuleIndex, about, applying, before_any_rule
from cardrules.tcg.model.enums import BURNED, BY_POWER, POISONED, Cause, Condition
from cardrules.tcg.model.places import SPOTS, CardId, Spot
from cardrules.tcg.model.points import Deed, Point
from cardrules.tcg.model.state import Pokemon, Standing, State

HeldPowers = tuple[tuple[Spot, Power], ...]

#: The index of a table with no clause on it. It is never changed.
NOTHING: Final[RuleIndex] = {}
_RANK: Final = attrgetter("rank")
POWER_LOCK, ENERGY_LOCK = Deed.USE_POWER, Deed.USE_ENERGY_RULES
_BY_RULE, _BY_ENERGY, _BY_STADIUM = Cause.RULE, Cause.ENERGY, Cause.STADIUM
#: Each entry holds its rule too, so that no other can take over that rule's ``id``.
_FILED: Final[dict[object, tuple[Clauses, Rule]]] = {}
_MOST_FILED: Final = 4096


def blank_index(state: State) -> RuleIndex:
    """An index of the points that the rules on the table touch, with no clauses found yet."""
    if not state.turn:  # nothing works while the cards lie face down
        return NOTHING
    index: RuleIndex = {}
    plans, ruled_energy = state.book.plans, state.book.ruled_energy
    if state.stadium is not None and state.stadium.rule._indexed:
        index |= state.stadium.rule._filed_under
    for side in state.sides:
        for pokemon in side.team:
            if (card := pokemon.card).power is not None or card.rule is not NO_RULE:
                index |= plans[card.id].points
            for mark in pokemon.marks:
                if mark.rule._indexed:
                    index |= mark.rule._filed_under
            for attached in pokemon.energy if ruled_energy else ():
                if attached[0] in ruled_energy:
                    index |= plans[attached[0]].points
        for mark in side.effects:
            if not mark.is_note:
                index |= mark.rule._filed_under
    return index or NOTHING


def find_powers(state: State) -> HeldPowers:
    """Each Power that works, with its holder."""
    if not state.turn:
        return ()
    awake: HeldPowers = ()
    meddles = POWER_LOCK in state.standing
    for seat in (0, 1):
        place = 0
        for pokemon in state.sides[seat].team:
            if (power := pokemon.card.power) is not None and (
                place or not _is_stopped(state, pokemon, power)
            ):
                awake += ((SPOTS[seat][place], power),)
                if (rule := power.rule) is not NO_RULE:
                    meddles = meddles or rule.silences_powers or rule.transforms
            place += 1  # noqa: SIM113 - quicker than enumerate
    return _past_meddlers(state, awake) if meddles and awake else awake


def find_clauses(state: State, powers: HeldPowers, point: Point) -> Clauses:
    """The clauses in force at a point while these Powers work, in the order that they act."""
    found = _lasting_clauses(state, point)
    if powers:
        if found and powers[0][1].rule.silences_powers:
            found = _not_by_powers(found)
        found += _power_clauses(state, powers, point)
    if point in state.book.energy_points:
        found += _energy_clauses(state, powers, point)
    return found if len(found) < 2 else tuple(sorted(found, key=_RANK))


def stopping_conditions(state: State, power: Power) -> tuple[Condition, ...]:
    if power.stopped_by and state.book.options.powers_stopped_by == "any-condition":
        return (*power.stopped_by, POISONED, BURNED)
    return power.stopped_by


def _is_stopped(state: State, pokemon: Pokemon, power: Power) -> bool:
    if not (pokemon.status or pokemon.poison or pokemon.burned):
        return False
    return not set(pokemon.conditions).isdisjoint(stopping_conditions(state, power))


def _past_meddlers(state: State, awake: HeldPowers) -> HeldPowers:
    """In layers: the locks that are no Powers, the silencers, the copies, and the locks that are Powers."""
    if POWER_LOCK not in state.standing:
        return _with_copies(state, _past_silencers(awake))
    locks = _lasting_clauses(state, POWER_LOCK)
    awake = _past_silencers(_past_locks(state, awake, _not_by_powers(locks)))
    if awake and awake[0][1].rule.silences_powers:
        locks = _not_by_powers(locks)
    # A Power that a lasting effect has turned off locks no other.
    awake = _past_locks(state, _with_copies(state, awake), locks)
    return _past_locks(state, awake, _power_clauses(state, awake, POWER_LOCK))


def _past_silencers(powers: HeldPowers) -> HeldPowers:
    return tuple([pair for pair in powers if pair[1].rule.silences_powers]) or powers


def _with_copies(state: State, powers: HeldPowers) -> HeldPowers:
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
    return tuple(working)


def _past_locks(state: State, powers: HeldPowers, locks: Clauses) -> HeldPowers:
    if not locks:
        return powers
    bare = before_any_rule(state)
    return tuple([(spot, power) for spot, power in powers if not applying(bare, locks, about(spot), power)])


def _not_by_powers(clauses: Clauses) -> Clauses:
    return tuple([standing for standing in clauses if standing.cause is not BY_POWER])


def _lasting_clauses(state: State, point: Point) -> Clauses:
    """Those of the stadium, of lasting effects, and of printed rules that are no Power."""
    found: Clauses = ()
    if (
        (stadium := state.stadium) is not None
        and point in stadium.rule._filed_under
        and stadium.rule._indexed
    ):
        found = _filed(stadium.rule, point, None, None, _BY_STADIUM, stadium.name, stadium.id)
    for seat in (0, 1):
        side, place = state.sides[seat], 0
        for pokemon in side.team:
            if (card := pokemon.card).rule is not NO_RULE and point in card.rule._filed_under:
                found += _filed(card.rule, point, seat, place, _BY_RULE, card.name, card.id)
            if pokemon.marks:
                for mark in pokemon.marks:
                    if point in mark.rule._filed_under and mark.rule._indexed:
                        found += _filed(mark.rule, point, seat, place, mark.cause, mark.name, mark.card)
            place += 1  # noqa: SIM113 - quicker than enumerate
        for mark in side.effects:
            if point in mark.rule._filed_under and not mark.is_note:
                found += _filed(mark.rule, point, seat, None, mark.cause, mark.name, mark.card)
    return found


def _power_clauses(state: State, powers: HeldPowers, point: Point) -> Clauses:
    found: Clauses = ()
    copied: Clauses = ()
    for (seat, place), power in powers:
        if (rule := power.rule) is NO_RULE:
            continue
        if point in rule._filed_under and rule._indexed:
            holder = state.sides[seat].team[place].card
            found += _filed(rule, point, seat, place, BY_POWER, power.name, holder.id)
        # A copy of a Baby has the Baby's rule.
        if rule.transforms and (model := state.sides[1 - seat].team[0].card).rule is not NO_RULE:
            copied += _filed(model.rule, point, seat, place, _BY_RULE, model.name, model.id)
    return found + copied


def _energy_clauses(state: State, powers: HeldPowers, point: Point) -> Clauses:
    found: Clauses = ()
    cards, touching = state.book.cards, state.book.energy_points[point]
    for seat in (0, 1):
        place = 0
        for pokemon in state.sides[seat].team:
            for attached in pokemon.energy:
                if attached[0] in touching:
                    card = cards[attached[0]]
                    found += _filed(card.rule, point, seat, place, _BY_ENERGY, card.name, card.id)
            place += 1  # noqa: SIM113 - quicker than enumerate
    if not found or ENERGY_LOCK not in state.standing or point is ENERGY_LOCK:
        return found
    bare, locks = before_any_rule(state), find_clauses(state, powers, ENERGY_LOCK)
    return tuple([s for s in found if s.holder and not applying(bare, locks, about(s.holder, card=s.card))])


def _filed(
    rule: Rule,
    point: Point,
    seat: int | None,
    place: int | None,
    cause: Cause,
    name: str,
    card: CardId | None,
) -> Clauses:
    """The clauses at one point of one rule from one source."""
    # Hashing a whole rule would cost more than it saves.
    key = id(rule), point, seat, place, cause, name, card
    if (known := _FILED.get(key)) is None:
        holder = None if seat is None or place is None else SPOTS[seat][place]
        found = []
        for part in rule._parts():
            clause = part if isinstance(part, Clause) else Held(part)
            if clause.point() is point and (not place or clause.works_on_bench()):
                figures = (
                    clause.rank(cause),
                    clause.least_damage(),
                    None if clause.reaches_others() else holder,
                )
                found.append(Standing(clause, seat, holder, cause, name, card, point, *figures))
        if len(_FILED) >= _MOST_FILED:
            _FILED.clear()
        known = _FILED[key] = tuple(found), rule
    return known[0]
