"""How an effect reaches a Pokémon, past whatever shields it from attacks."""

from collections.abc import Sequence
from typing import ClassVar

from cardrules.core.building import light_frozen
from cardrules.tcg.mechanics.chance import Toss
from cardrules.tcg.mechanics.damage import remember
from cardrules.tcg.mechanics.targets import Group, Target
from cardrules.tcg.model import events
from cardrules.tcg.model.bases import Effect
from cardrules.tcg.model.enums import BY_ATTACK
from cardrules.tcg.model.in_force import forbids, rules_on
from cardrules.tcg.model.places import Spot
from cardrules.tcg.model.points import Deed
from cardrules.tcg.model.state import Scope, State
from cardrules.tcg.model.table import Table

_BE_AFFECTED = Deed.BE_AFFECTED


@light_frozen
class Dodge(Toss):
    """A Pokémon's one flip to evade the attack in progress."""

    spot: Spot

    def landed(self, table: Table, heads: bool) -> None:
        table.memo().dodges += ((self.spot, heads),)


def reached(table: Table, effect: Effect, spots: Sequence[Spot], *, damage: bool = False) -> Sequence[Spot]:
    """Those of the spots that an effect, or its ``damage``, gets through to.

    If one of them has yet to flip for it, none is reached now, and the effect runs again after the flip.
    """
    scope = table.scope
    guarded = not damage and _BE_AFFECTED in table.standing
    if scope.cause is not BY_ATTACK and not guarded:
        return spots
    shielded = []
    for spot in spots:
        if spot == scope.me:
            continue
        if guarded and forbids(table, _BE_AFFECTED, spot):
            shielded.append(spot)
            continue
        if scope.cause is not BY_ATTACK:
            continue
        # One flip settles the whole attack, even if the attack then turns the Power off.
        evaded = dict(scope.dodges).get(spot) if scope.dodges else None
        rules = rules_on(table, spot)
        if evaded or (rules and any(rule.blocks_attacks for rule in rules)):
            shielded.append(spot)
        elif evaded is None and rules and any(rule.dodges for rule in rules):
            table.push(Dodge(spot), effect)
            return ()
    for spot in shielded:
        table.emit(events.Prevented, *spot, table.at(spot).card)
    return [spot for spot in spots if spot not in shielded] if shielded else spots


@light_frozen
class Targeted(Effect):
    """An instruction that does something to each Pokémon of its ``target``. Write ``affect``.

    In an attack it is stopped by Agility, Transparency and their kin, and Mirror Move sends it back.
    """

    target: Target

    #: Whether it takes Pokémon off the table, and so must start from the last place.
    removes: ClassVar[bool] = False

    def affect(self, table: Table, spot: Spot) -> None:
        """Does it to one Pokémon."""
        raise NotImplementedError

    def matters(self, state: State, spot: Spot) -> bool:
        """False if it would plainly do nothing to this Pokémon."""
        return True

    def possible(self, state: State, scope: Scope) -> bool:
        for spot in self.target.spots(state, scope):  # noqa: SIM110 - a generator costs more than the checks
            if self.matters(state, spot):
                return True
        return False

    def run(self, table: Table) -> None:
        scope = table.scope
        spots = reached(table, self, [s for s in self.target.spots(table, scope) if self.matters(table, s)])
        for spot in reversed(spots) if self.removes else spots:
            if scope.cause is BY_ATTACK and self.target.group is Group.DEFENDER and not scope.notes.swapped:
                remember(table, spot, 0, (self,))
            self.affect(table, spot)
