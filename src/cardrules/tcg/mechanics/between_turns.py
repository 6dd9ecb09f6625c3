"""The end of one turn and the start of the next."""

from typing import Final

from cardrules.core.building import light_frozen
from cardrules.tcg.mechanics.chance import Toss
from cardrules.tcg.mechanics.knockouts import SETTLE, may_need_settling
from cardrules.tcg.mechanics.setup import begin_turn
from cardrules.tcg.mechanics.triggers import Announce, is_watched, react_now
from cardrules.tcg.model import events, in_force
from cardrules.tcg.model.bases import Effect, FixedEffect
from cardrules.tcg.model.clauses import OF_PLAYER, about
from cardrules.tcg.model.enums import ASLEEP, PARALYZED
from cardrules.tcg.model.places import SPOTS
from cardrules.tcg.model.points import Moment, Stat
from cardrules.tcg.model.rule_index import NOTHING
from cardrules.tcg.model.state import IDLE, Mark
from cardrules.tcg.model.table import Table

BURN_DAMAGE: Final = 20
#: The name of the mark that keeps a Pokémon paralyzed on its own turn from recovering as that turn ends.
FRESH_PARALYSIS: Final = "Fresh paralysis"
_BETWEEN_TURNS: Final = (Moment.BETWEEN_TURNS, Moment.SETTLING, Moment.TURN_BEGAN)
_TURN_ENDING = Moment.TURN_ENDING


@light_frozen
class FinishTurn(Effect):
    """Lasting effects run out; then come Poison, Burn, recovery from Sleep and Paralysis, and knock-outs."""

    announced: bool = False

    def run(self, table: Table) -> None:
        table.scope = IDLE
        eventful = self.announced
        if table.standing is not NOTHING and not self.announced:
            if _TURN_ENDING in table.standing and react_now(
                table, _TURN_ENDING, OF_PLAYER[table.turn_player], then=(_GO_ON_FINISHING,)
            ):
                return
            eventful = _may_react(table)
        if not eventful and _is_quiet(table):
            begin_turn(table, 1 - table.player)
            return
        player = table.player
        mine, theirs = table.sides[player].team[0], table.sides[1 - player].team[0]
        recovers = mine.status is PARALYZED and all(mark.name != FRESH_PARALYSIS for mark in mine.marks)
        if _any_runs_out(table):
            eventful = eventful or may_need_settling(table)  # a rule that ends may change some HP
            _expire_effects(table)
        if table.sides[player].trainers_barred:
            table.side(player).trainers_barred = False
            table.emit(events.EffectChanged, player, None, events.TRAINER_BAR, False)
        afflicted = (
            mine.status or mine.poison or mine.burned or theirs.status or theirs.poison or theirs.burned
        )
        if not (afflicted or eventful):
            begin_turn(table, 1 - player)
            return
        if mine.poison:
            table.add_condition_damage(player, mine.poison, "Poison")
        if theirs.poison:
            table.add_condition_damage(1 - player, theirs.poison, "Poison")
        if recovers:
            table.set_conditions(player, None, mine.poison, mine.burned)
        actives = ((player, mine), (1 - player, theirs))
        steps: list[Effect] = [Smoulder(seat) for seat, active in actives if active.burned]
        if is_watched(table, Moment.BETWEEN_TURNS):
            steps.append(Announce(Moment.BETWEEN_TURNS))
        for seat, active in actives:
            if active.status is ASLEEP:
                steps.append(
                    WakeUp(seat, in_force.modified(table, Stat.HEADS_TO_WAKE, 1, about(SPOTS[seat][0])))
                )
        table.push(*steps, SETTLE, _NEXT_TURN)


def _is_quiet(table: Table) -> bool:
    """Whether there is no condition and nothing that could run out, as after most turns."""
    for side in table.sides:
        active = side.team[0]
        if active.status or active.poison or active.burned or side.trainers_barred or side.effects:
            return False
        for pokemon in side.team:
            if pokemon.marks:
                for mark in pokemon.marks:
                    if mark.last_turn is not None:
                        return False
    return True


def _may_react(table: Table) -> bool:
    """Whether a rule may act between these turns. A Berry on a healthy Pokémon would only cost time."""
    for moment in _BETWEEN_TURNS:
        if moment in table.standing:
            for standing in in_force.clauses_at(table, moment):
                if standing.holder is None or table.at(standing.holder).damage >= standing.least_damage:
                    return True
    return False


def _any_runs_out(table: Table) -> bool:
    first, second = table.sides
    marks = first.effects + second.effects
    for pokemon in first.team + second.team:
        marks += pokemon.marks
    for mark in marks:  # noqa: SIM110 - quicker than a generator
        if mark.last_turn is not None and mark.last_turn <= table.turn:
            return True
    return False


def _expire_effects(table: Table) -> None:
    def ran_out(mark: Mark) -> bool:
        return mark.last_turn is not None and mark.last_turn <= table.turn

    for seat, side in enumerate(table.sides):
        for place, pokemon in enumerate(side.team):
            if pokemon.marks:
                table.drop_marks(SPOTS[seat][place], ran_out)
        if side.effects:
            table.drop_player_effects(seat, ran_out)


@light_frozen
class Smoulder(Toss):
    """A Burned Pokémon is hurt on tails. Heads does not cure it."""

    seat: int

    def landed(self, table: Table, heads: bool) -> None:
        if not heads:
            table.add_condition_damage(self.seat, BURN_DAMAGE, "Burn")


@light_frozen
class WakeUp(Toss):
    """A sleeper flips its ``coins``, and wakes if none has ``failed``."""

    seat: int
    coins: int = 1
    failed: bool = False

    def run(self, table: Table) -> None:
        if table.sides[self.seat].team[0].status is ASLEEP:
            Toss.run(self, table)

    def landed(self, table: Table, heads: bool) -> None:
        active = table.sides[self.seat].team[0]
        if self.coins > 1:
            table.push(WakeUp(self.seat, self.coins - 1, self.failed or not heads))
        elif heads and not self.failed:
            table.set_conditions(self.seat, None, active.poison, active.burned)


class NextTurn(FixedEffect):
    __slots__ = ()

    def run(self, table: Table) -> None:
        table.scope = IDLE
        _next_turn(table)


def _next_turn(table: Table) -> None:
    if table.standing is not NOTHING and is_watched(table, Moment.TURN_BEGAN):
        table.push(Announce(Moment.TURN_BEGAN), SETTLE)
    begin_turn(table, 1 - table.player)


def end_turn_early(table: Table) -> None:
    """Has the turn end once the effect in progress has, unless it is ending anyway."""
    if not any(isinstance(step, FinishTurn | NextTurn) for step in table.stack):
        table.stack += (FINISH_TURN,)


FINISH_TURN: Final = FinishTurn()
_GO_ON_FINISHING: Final = FinishTurn(announced=True)
_NEXT_TURN: Final = NextTurn()
