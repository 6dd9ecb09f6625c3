"""Instructions for damage and healing."""

from collections.abc import Sequence
from typing import ClassVar

from attrs import evolve, field

from cardrules.core.building import light_frozen
from cardrules.tcg.effects.amounts import Amount, Formula, damage_phrase, value_of
from cardrules.tcg.effects.targeted import Targeted, reached
from cardrules.tcg.mechanics.damage import place_damage, strike
from cardrules.tcg.mechanics.questions import ask_pokemon, number_options, picked_spot
from cardrules.tcg.mechanics.targets import SELF, Target
from cardrules.tcg.model import in_force
from cardrules.tcg.model.actions import PickNumber, PickPokemon
from cardrules.tcg.model.bases import Choice, Effect, Question, ask
from cardrules.tcg.model.cards import DamageSign
from cardrules.tcg.model.clauses import about
from cardrules.tcg.model.enums import BY_ATTACK, COUNTER, Cause
from cardrules.tcg.model.places import SPOTS, Spot
from cardrules.tcg.model.points import Stat
from cardrules.tcg.model.state import Scope, State
from cardrules.tcg.model.table import Table

_BASE_DAMAGE = Stat.BASE_DAMAGE


@light_frozen
class Hit(Effect):
    """An attack's damage to the opposing Active.

    ``plain`` skips Weakness and Resistance, and ``resistance=False`` only the second. ``piercing`` skips
    both, and every rule that would protect the target.
    """

    amount: int | Amount
    plain: bool = field(default=False, kw_only=True)
    resistance: bool = field(default=True, kw_only=True)
    piercing: bool = field(default=False, kw_only=True)

    _homes: ClassVar[tuple[Cause, ...]] = (BY_ATTACK,)

    def run(self, table: Table) -> None:
        scope, seat = table.scope, 1 - table.player
        damage = value_of(self.amount, table, scope)
        if scope.me is not None:
            for rule in in_force.rules_on(table, scope.me):
                damage = rule.base_damage(scope.name, damage)
            if damage > 0 and _BASE_DAMAGE in table.standing:
                damage = in_force.modified(table, _BASE_DAMAGE, damage, about(scope.me, SPOTS[seat][0]))
        if damage > 0 and table.sides[seat].team[0].card.hp:
            by_type = not (self.plain or self.piercing) and scope.cause is BY_ATTACK
            spots = SPOTS[seat][:1]
            for spot in spots if self.piercing else reached(table, self, spots, damage=True):
                strike(
                    table, spot, damage, by_type=by_type, resistance=self.resistance, piercing=self.piercing
                )

    def _damage_sign(self, printed: int) -> DamageSign:
        """How its damage compares with the number that is printed beside the attack."""
        match self.amount:
            case Formula(base=0):
                return "×"
            case Formula(each=each):
                return "+" if each > 0 else "-"
            case int(points) if points != printed:
                return "+" if points > printed else "-"
        return ""

    def describe(self) -> str:
        ignored = _ignored(by_type=not self.plain, piercing=self.piercing)
        if not ignored and not self.resistance:
            ignored = ", ignoring Resistance"
        return f"deal {damage_phrase(self.amount)}{ignored}"


def _ignored(*, by_type: bool, piercing: bool) -> str:
    if piercing:
        return ", ignoring Weakness, Resistance and all protection"
    return "" if by_type else ", ignoring Weakness and Resistance"


@light_frozen
class Hurt(Effect):
    """Damage with no Weakness or Resistance, as to the Bench or in recoil. Protection still counts.

    ``by_type`` applies Weakness and Resistance after all, for a Power too. ``piercing`` skips protection.
    """

    target: Target
    amount: int | Amount
    by_type: bool = field(default=False, kw_only=True)
    piercing: bool = field(default=False, kw_only=True)

    def run(self, table: Table) -> None:
        if (damage := value_of(self.amount, table, table.scope)) > 0:
            spots = self.target.spots(table, table.scope)
            for spot in spots if self.piercing else reached(table, self, spots, damage=True):
                strike(table, spot, damage, by_type=self.by_type, piercing=self.piercing)

    def possible(self, state: State, scope: Scope) -> bool:
        return self.target.holds(state, scope)

    def describe(self) -> str:
        damage = damage_phrase(self.amount, f" to {self.target.describe()}")
        ignored = _ignored(by_type=self.by_type, piercing=self.piercing)
        return f"deal {damage}{ignored or ', with Weakness and Resistance'}"


@light_frozen
class PutDamage(Targeted):
    """Places damage as counters, which nothing reduces."""

    amount: int | Amount

    def affect(self, table: Table, spot: Spot) -> None:
        place_damage(table, spot, value_of(self.amount, table, table.scope))

    def describe(self) -> str:
        return "place " + damage_phrase(self.amount, f" on {self.target.describe()}")


@light_frozen
class LeaveHp(Targeted):
    """Adds or removes damage so that a Pokémon has this much HP left. At 0 it is Knocked Out."""

    hp: int = field(metadata={"may_be_zero": True})

    def affect(self, table: Table, spot: Spot) -> None:
        points = in_force.hp_left(table, spot) - self.hp
        if points > 0:
            place_damage(table, spot, points)
        else:
            table.add_damage(spot, points)

    def describe(self) -> str:
        return (
            f"leave {self.target.describe()} with {self.hp} HP"
            if self.hp
            else f"Knock Out {self.target.describe()}"
        )


@light_frozen
class Heal(Targeted):
    """Removes points of damage: all, if no ``amount`` is given. With ``up_to`` the player may remove less."""

    amount: int | Amount | None = None
    up_to: bool = field(default=False, kw_only=True)

    def matters(self, state: State, spot: Spot) -> bool:
        return state.at(spot).damage > 0

    def affect(self, table: Table, spot: Spot) -> None:
        points = table.at(spot).damage
        if self.amount is not None:
            points = min(points, value_of(self.amount, table, table.scope))
        if self.up_to and points > COUNTER:
            table.push(HealHowMuch(spot, points))
        else:
            table.add_damage(spot, -points)

    def describe(self) -> str:
        where = f" from {self.target.describe()}"
        amount = f"all damage{where}" if self.amount is None else damage_phrase(self.amount, where)
        return f"heal {'up to ' * self.up_to}{amount}"


@light_frozen
class HealHowMuch(Choice):
    spot: Spot
    most: int

    def question(self, state: State) -> Question | None:
        counters = -(-min(self.most, state.at(self.spot).damage) // COUNTER)
        if counters < 1:
            return None
        return ask(state.player, "heal", "Remove how many damage counters?", number_options(counters, 1))

    def answer(self, table: Table, action: PickNumber) -> None:
        table.add_damage(self.spot, -min(self.most, action.number * COUNTER))


@light_frozen
class MoveCounter(Choice):
    """The player moves one damage counter between two Pokémon. Only a ``lethal`` move may Knock Out."""

    source: Target
    to: Target
    lethal: bool = field(default=False, kw_only=True)
    origin: Spot | None = field(default=None, kw_only=True)

    def _takers(self, state: State, scope: Scope) -> Sequence[Spot]:
        spots = self.to.spots(state, scope)
        return spots if self.lethal else [s for s in spots if in_force.hp_left(state, s) > COUNTER]

    def _givers(self, state: State, scope: Scope) -> Sequence[Spot]:
        spots = [spot for spot in self.source.spots(state, scope) if state.at(spot).damage >= COUNTER]
        takers = self._takers(state, scope) if spots else ()
        return [spot for spot in spots if len(takers) > (spot in takers)]

    def possible(self, state: State, scope: Scope) -> bool:
        return bool(self._givers(state, scope))

    def question(self, state: State) -> Question | None:
        if self.origin is None:
            givers = self._givers(state, state.scope)
            return ask_pokemon(state.player, "counter-from", "Take a damage counter from where?", givers)
        takers = [spot for spot in self._takers(state, state.scope) if spot != self.origin]
        return ask_pokemon(state.player, "counter-to", "Put the damage counter where?", takers)

    def answer(self, table: Table, action: PickPokemon) -> None:
        spot = picked_spot(table.player, action)
        if self.origin is not None:
            self._move(table, self.origin, spot)
        elif self.to == SELF and table.scope.me is not None:
            self._move(table, spot, table.scope.me)
        else:
            table.push(evolve(self, origin=spot))

    def _move(self, table: Table, origin: Spot, spot: Spot) -> None:
        table.add_damage(origin, -COUNTER)
        place_damage(table, spot, COUNTER)

    def describe(self) -> str:
        to = "another" if self.to == self.source else self.to.describe("one")
        limit = "even if that Knocks it Out" if self.lethal else "unless that would Knock it Out"
        return f"take a damage counter off {self.source.describe('one')} and put it on {to}, {limit}"
