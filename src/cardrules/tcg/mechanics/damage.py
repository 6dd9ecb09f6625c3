"""The one pipeline that damage passes through."""

from typing import Final, TypeAlias

from cardrules.core.building import light_frozen
from cardrules.tcg.mechanics.triggers import Interrupt, is_watched, react_now
from cardrules.tcg.model import events
from cardrules.tcg.model.bases import Effect, Rule
from cardrules.tcg.model.clauses import about
from cardrules.tcg.model.enums import BY_ATTACK, BY_POWER, COUNTER, Cause
from cardrules.tcg.model.in_force import modified, profile, rules_on, type_of, working_powers
from cardrules.tcg.model.places import Spot
from cardrules.tcg.model.points import Moment, Stat
from cardrules.tcg.model.rule_index import NOTHING
from cardrules.tcg.model.state import make_last_attack
from cardrules.tcg.model.table import Table

FLAT_RESISTANCE: Final = 30
#: Whether Weakness, and whether Resistance, changed some damage.
_Types: TypeAlias = tuple[bool, bool]
_NO_TYPES: Final = (False, False)
_DAMAGED, _JUST_DAMAGED = Moment.DAMAGED, Moment.JUST_DAMAGED
_CARDS_ON_IT: Final = (Cause.TRAINER, Cause.STADIUM, Cause.ENERGY)
_EFFECTS_ON_IT: Final = (Cause.RULE, Cause.ATTACK, Cause.POWER)


def strike(
    table: Table, target: Spot, damage: int, *, by_type: bool, resistance: bool = True, piercing: bool = False
) -> None:
    """Does damage for the effect in progress. ``by_type`` applies Weakness, and ``resistance`` with it.

    In order: Weakness, Resistance, the attacker's rules, and unless it is ``piercing``, the target's.
    Damage that has fallen to 0 stays there. The hooks of a rule hear only of attacks.
    It may push reactions, so whatever comes after it must already be on the stack.
    """
    if damage <= 0:
        return
    cause, has_clauses = table.scope.cause, table.standing is not NOTHING
    # A Trainer or an Energy card that lies on a Pokémon does its damage itself.
    dealer = table.scope.me if cause is BY_ATTACK or cause is BY_POWER else None
    attacks = dealer is not None and cause is BY_ATTACK
    types = _NO_TYPES
    if dealer is not None:
        if has_clauses:
            damage = _stage(table, Stat.EARLY_DAMAGE, damage, dealer, target)
        if by_type and damage > 0:
            damage, types = _after_types(table, dealer, target, damage, resistance)
        for rule in rules_on(table, dealer) if attacks else ():
            if damage > 0:
                damage = rule.damage_given(table, dealer, target, damage)
        if has_clauses:
            damage = _stage(table, Stat.DAMAGE_DEALT, damage, dealer, target)
            if damage > 0 and is_watched(table, Moment.WOULD_DEAL_DAMAGE):
                meet = (MeetProtection(target, *types, piercing),)
                table.push(Interrupt(Moment.WOULD_DEAL_DAMAGE, about(dealer, target), meet, meet, damage))
                return
    _meet_protection(table, target, damage, dealer, types, piercing)


def _meet_protection(
    table: Table, target: Spot, damage: int, dealer: Spot | None, types: _Types, piercing: bool
) -> None:
    attacks, has_clauses = table.scope.cause is BY_ATTACK, table.standing is not NOTHING
    if not piercing:
        if has_clauses:
            damage = _stage(table, Stat.DAMAGE_TAKEN, damage, target, dealer, _CARDS_ON_IT)
        for rule in rules_on(table, target) if attacks else ():
            if damage > 0:
                damage = rule.damage_taken(damage)
        if has_clauses:
            damage = _stage(table, Stat.DAMAGE_TAKEN, damage, target, dealer, _EFFECTS_ON_IT)
    if damage <= 0:
        table.emit(events.Prevented, *target, table.at(target).card, resistance=types[1])
    elif has_clauses and not piercing and is_watched(table, Moment.WOULD_BE_DAMAGED):
        land = (LandDamage(target, *types),)
        table.push(Interrupt(Moment.WOULD_BE_DAMAGED, about(target, dealer), land, land, damage))
    else:
        _land(table, target, damage, dealer, types)


def _stage(
    table: Table, stat: Stat, damage: int, subject: Spot, other: Spot | None, causes: tuple[Cause, ...] = ()
) -> int:
    if damage <= 0 or stat not in table.standing:
        return damage
    return modified(table, stat, damage, about(subject, other), causes)


@light_frozen
class LandDamage(Effect):
    """Lands what the reactions to ``Moment.WOULD_BE_DAMAGED`` have left."""

    target: Spot
    weakness: bool = False
    resistance: bool = False

    def run(self, table: Table) -> None:
        team, damage = table.sides[self.target.seat].team, table.scope.notes.stake
        if self.target.place >= len(team) or not team[self.target.place].card.hp:
            return
        self._go_on(table, damage)

    def _go_on(self, table: Table, damage: int) -> None:
        if damage > 0:
            _land(table, self.target, damage, table.scope.me, (self.weakness, self.resistance))
        else:
            table.emit(events.Prevented, *self.target, table.at(self.target).card)


@light_frozen
class MeetProtection(LandDamage):
    """Takes what the reactions to ``Moment.WOULD_DEAL_DAMAGE`` have left on to the target's rules."""

    piercing: bool = False

    def _go_on(self, table: Table, damage: int) -> None:
        types = self.weakness, self.resistance
        _meet_protection(table, self.target, damage, table.scope.me, types, self.piercing)


def _land(table: Table, target: Spot, damage: int, dealer: Spot | None, types: _Types) -> None:
    if table.scope.cause is BY_ATTACK and dealer is not None and target[0] != dealer[0]:
        remember(table, target, damage, ())
        if not target[1]:
            table.memo().dealt += damage
    since = len(table.log) if table.log else 0
    place_damage(table, target, damage, dealt=True)
    if types is not _NO_TYPES:
        table.explain_damage(since, target, weakness=types[0], resistance=types[1])
    if _DAMAGED in table.standing or _JUST_DAMAGED in table.standing:
        table.announce(_DAMAGED, about(target, dealer), damage)
        react_now(table, _JUST_DAMAGED, about(target, dealer), damage)


def place_damage(table: Table, target: Spot, damage: int, *, dealt: bool = False) -> None:
    """Puts damage on a Pokémon, and calls the hooks of its rules if an opposing Pokémon did it."""
    table.add_damage(target, damage)
    source = table.scope.me
    if damage > 0 and source is not None and source[0] != target[0]:
        for rule in rules_on(table, target):
            if not (dealt or rule._hears_counters):
                continue
            if table.log is None:
                rule.after_damage(table, target)
            else:
                since, (cause, name) = len(table.log), _origin(table, target, rule)
                rule.after_damage(table, target)
                table.explain_damage(since, None, cause=cause, cause_name=name)


def _origin(table: Table, holder: Spot, rule: Rule) -> tuple[Cause, str]:
    """Where a rule comes from. Its hooks run in the attacker's scope, which would blame the attack."""
    for mark in table.at(holder).marks:
        if mark.rule is rule:
            return mark.cause, mark.name
    if table.stadium is not None and table.stadium.rule is rule:
        return Cause.STADIUM, table.stadium.name
    return Cause.POWER, next((power.name for _, power in working_powers(table) if power.rule is rule), "")


def remember(table: Table, target: Spot, damage: int, effects: tuple[Effect, ...]) -> None:
    """Adds to the record of what this turn's attack did to a Pokémon."""
    pokemon = table.pokemon(target)
    last_attack = pokemon.last_attack
    if last_attack is not None and last_attack.turn == table.turn:
        damage, effects = last_attack.damage + damage, last_attack.effects + effects
    pokemon.last_attack = make_last_attack(table.turn, damage, effects)


def _after_types(
    table: Table, attacker: Spot, target: Spot, damage: int, resistible: bool
) -> tuple[int, _Types]:
    options = table.book.options
    type_ = type_of(table, attacker)
    if type_ is None:
        return damage, _NO_TYPES
    types = _NO_TYPES
    _, _, weakness, resistance = profile(table, target, attacker)
    if weakness is type_ and options.weakness:
        damage, types = damage * 2, (True, False)
    if resistance is type_ and resistible:
        points = _resisted(options.resistance, damage)
        for rule in rules_on(table, target):
            points = rule.resisted(points)
        if (points := _stage(table, Stat.DAMAGE_RESISTED, points, target, attacker)) > 0:
            damage, types = damage - points, (types[0], True)
    return damage, types


def _resisted(style: str, damage: int) -> int:
    if style == "minus-30":
        return FLAT_RESISTANCE
    if style == "none" or damage <= COUNTER:
        return 0
    if style == "half":
        return damage // 2
    return damage - half_in_counters(damage)


def half_in_counters(points: int) -> int:
    """Half of some points, rounded up to whole counters."""
    return -(-points // (2 * COUNTER)) * COUNTER
