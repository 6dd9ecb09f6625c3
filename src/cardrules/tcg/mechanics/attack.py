"""The steps of an attack."""

from typing import Final

from cardrules.core.building import light_frozen
from cardrules.tcg.mechanics import legality
from cardrules.tcg.mechanics.between_turns import FINISH_TURN
from cardrules.tcg.mechanics.chance import Toss
from cardrules.tcg.mechanics.damage import strike
from cardrules.tcg.mechanics.knockouts import SETTLE
from cardrules.tcg.mechanics.questions import number_options
from cardrules.tcg.mechanics.triggers import Interrupt, is_watched
from cardrules.tcg.model import events, in_force
from cardrules.tcg.model.actions import PickNumber
from cardrules.tcg.model.bases import Choice, Effect, FixedEffect, Question, ask
from cardrules.tcg.model.clauses import about
from cardrules.tcg.model.enums import BY_ATTACK, CONFUSED, Cause
from cardrules.tcg.model.places import SPOTS
from cardrules.tcg.model.points import Moment
from cardrules.tcg.model.rule_index import NOTHING
from cardrules.tcg.model.rulebook import AttackPlan
from cardrules.tcg.model.state import State, new_scope
from cardrules.tcg.model.table import Table

CONFUSION_DAMAGE: Final = 20
_AFTER_ATTACK: Final = (SETTLE, FINISH_TURN)


def begin_attack(table: Table, plan: AttackPlan, *, hampered: bool) -> None:
    """In order: a Baby's coin, the costs, the coin of a hampered attacker, that of a confused one, the body.

    Under ``attack_costs="after-flips"``, the costs come just before the body.
    """
    me = SPOTS[table.player][0]
    table.scope = new_scope(BY_ATTACK, plan.attack.name, me, None, plan.letters)
    body, pay = plan.body, plan.attack.pay
    has_clauses = table.standing is not NOTHING
    if has_clauses and is_watched(table, Moment.ATTACKING):
        body = (Interrupt(Moment.ATTACKING, about(me), body, (_FAIL,)),)
    if pay and table.book.options.attack_costs == "after-flips":
        body, pay = pay + body, ()
    if table.at(me).status is CONFUSED:
        body = (TryAttack(body, confused=True),)
    if hampered:
        body = (TryAttack(body, confused=False),)
    body = pay + body
    if has_clauses and is_watched(table, Moment.ATTACK_DECLARED):
        body = (Interrupt(Moment.ATTACK_DECLARED, about(me), body, (_FAIL,)),)
    table.stack = body + _AFTER_ATTACK


class FailAttack(FixedEffect):
    __slots__ = ()

    def run(self, table: Table) -> None:
        table.emit(events.AttackFailed, table.player, table.scope.name)


_FAIL: Final = FailAttack()


@light_frozen
class TryAttack(Toss):
    """The attack goes on only on heads. On tails a ``confused`` attacker hurts itself."""

    then: tuple[Effect, ...]
    confused: bool

    def landed(self, table: Table, heads: bool) -> None:
        if heads:
            table.push(*self.then)
            return
        _FAIL.run(table)
        if self.confused and (me := table.scope.me) is not None:
            since = len(table.log) if table.log else 0
            if in_force.touched(table):  # a rule about the attack by name is not about this damage
                table.memo().name = "Confusion"
            strike(table, me, CONFUSION_DAMAGE, by_type=table.book.options.confusion == "with-weakness")
            table.explain_damage(since, me, cause=Cause.RULE, cause_name="Confusion")


def usable_attacks(state: State, name: str) -> list[AttackPlan]:
    """The attacks of one name that the player's Active could use now."""
    if legality.mobility(state):
        return []
    me = SPOTS[state.player][0]
    rules = in_force.rules_on(state, me)
    units = in_force.energy_of(state, me, rules)
    plans = in_force.attacks_of(state, me, in_force.acts_as(state, me))
    return [p for p in plans if p.attack.name == name and not legality.attacking(state, p, units, rules)]


def _offer(plan: AttackPlan) -> str:
    attack = plan.attack
    damage = f"{attack.damage}{attack.damage_sign}" if attack.damage else ""
    return " ".join(filter(None, (f"{attack.name} [{plan.letters}]", damage, attack.text)))


@light_frozen
class WhichNamesake(Choice):
    """A lent attack may have the name of another, so the player picks one by its number from 1."""

    name: str

    def question(self, state: State) -> Question | None:
        if not (plans := usable_attacks(state, self.name)):
            return None
        menu = " ".join(f"({at}) {_offer(plan)}" for at, plan in enumerate(plans, 1))
        return ask(state.player, "branch", f"Use which attack? {menu}", number_options(len(plans), 1)[::-1])

    def answer(self, table: Table, action: PickNumber) -> None:
        rules = in_force.rules_on(table, SPOTS[table.player][0])
        plan = usable_attacks(table, self.name)[action.number - 1]
        begin_attack(table, plan, hampered=any(rule.hampers for rule in rules))
