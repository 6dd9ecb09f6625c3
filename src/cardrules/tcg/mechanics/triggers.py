"""Running reactions: each in a scope of its own, with its owner as "you"."""

from typing import Final

from cardrules.core.building import builder, light_frozen
from cardrules.tcg.model import in_force
from cardrules.tcg.model.bases import Effect, FixedEffect
from cardrules.tcg.model.clauses import OF_PLAYER, Occasion
from cardrules.tcg.model.points import Moment
from cardrules.tcg.model.state import State
from cardrules.tcg.model.table import Table


@light_frozen
class React(Effect):
    """Runs the first reaction that waits. One to something that has been cancelled is dropped."""

    interrupts: bool = False

    def run(self, table: Table) -> None:
        if not table.waiting:
            return
        frame, table.waiting = table.waiting[0], table.waiting[1:]
        if not self.interrupts or table.scope.notes.stake > 0:
            table.suspend(frame.seat, frame.scope)
            table.push(*frame.effects, RESUME)


class Resume(FixedEffect):
    __slots__ = ()

    def run(self, table: Table) -> None:
        table.resume()


REACT: Final = React()
_INTERRUPTING: Final = React(interrupts=True)
RESUME: Final = Resume()


def is_watched(state: State, moment: Moment) -> bool:
    """Whether any rule in force might react to a moment."""
    return moment in state.standing and bool(in_force.clauses_at(state, moment))


def react_now(
    table: Table, moment: Moment, occasion: Occasion, amount: int = 0, then: tuple[Effect, ...] = ()
) -> bool:
    """If anything reacts to a moment, has that and ``then`` run before whatever is on the stack."""
    if frames := in_force.reactions(table, moment, occasion, amount):
        table.waiting = frames + table.waiting
        table.stack = (REACT,) * len(frames) + then + table.stack
    return bool(frames)


@light_frozen
class Announce(Effect):
    """A moment of the turn, whose reactions run at once."""

    moment: Moment

    def run(self, table: Table) -> None:
        react_now(table, self.moment, OF_PLAYER[table.turn_player])


@light_frozen
class Interrupt(Effect):
    """Lets reactions change or cancel something. Then comes ``then``, or if it was cancelled, ``otherwise``.

    ``stake`` is its size, which ``then`` finds in the scope's notes.
    """

    moment: Moment
    occasion: Occasion
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()
    stake: int = 1

    def run(self, table: Table) -> None:
        frames = in_force.reactions(table, self.moment, self.occasion, self.stake)
        table.note(stake=self.stake)
        table.waiting = frames + table.waiting
        table.stack = (_INTERRUPTING,) * len(frames) + (_go_on(self.then, self.otherwise),) + table.stack


@light_frozen
class GoOn(Effect):
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...]

    def run(self, table: Table) -> None:
        table.push(*(self.then if table.scope.notes.stake > 0 else self.otherwise))


_go_on: Final = builder(GoOn)
