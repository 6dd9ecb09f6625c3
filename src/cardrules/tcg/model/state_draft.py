"""The private draft that a transition changes, and freezes once.

A draft shares everything with the state that it came from, and thaws a side or a Pokémon only when
it is about to change.
"""

from collections.abc import Callable
from typing import Any, ParamSpec

from cardrules.core.building import writable
from cardrules.core.chance import roll
from cardrules.core.values import Event, Outcome
from cardrules.tcg.model import in_force
from cardrules.tcg.model.bases import Choice, Effect, Question
from cardrules.tcg.model.cards import Card
from cardrules.tcg.model.clauses import Occasion, RuleIndex
from cardrules.tcg.model.drafts import (
    PokemonDraft,
    ScopeDraft,
    SideDraft,
    thaw_pokemon,
    thaw_scope,
    thaw_side,
)
from cardrules.tcg.model.places import Spot
from cardrules.tcg.model.points import STALE, Moment, Points
from cardrules.tcg.model.rule_index import ENERGY_LOCK, POWER_LOCK, HeldPowers, blank_index, find_powers
from cardrules.tcg.model.state import IDLE, Frame, Pokemon, Scope, Side, State, amended, make_frame

P = ParamSpec("P")


@writable
class StateDraft(State):
    __slots__ = ()
    sides: tuple[Side, Side]
    turn: int
    player: int
    stadium: Card | None
    stadium_owner: int
    energy_played: bool
    retreats: int
    moves: int
    power_played: bool
    stadium_used: bool
    sudden_death: bool
    stack: tuple[Effect, ...]
    scope: Scope
    question: Question | None
    outcome: Outcome | None
    key: bytes | None
    counter: int
    log: list[Event] | None
    thawed: tuple[Any, ...]
    out_of_turn: bool
    waiting: tuple[Frame, ...]
    suspended: tuple[Frame, ...]
    powers: HeldPowers | None
    standing: RuleIndex

    def side(self, seat: int) -> SideDraft:
        """A seat's side, to change."""
        side = self.sides[seat]
        if type(side) is not SideDraft:
            side = thaw_side(side)
            self.sides = (self.sides[0], side) if seat else (side, self.sides[1])
            self.thawed += (side,)
        return side

    def pokemon(self, spot: Spot) -> PokemonDraft:
        """The Pokémon at a spot, to change."""
        seat, place = spot
        side = self.sides[seat]
        pokemon = side.team[place]
        if type(pokemon) is not PokemonDraft:
            if type(side) is not SideDraft:
                side = self.side(seat)
            team = [*side.team]
            team[place] = pokemon = thaw_pokemon(pokemon)
            side.team = tuple(team)
            self.thawed += (pokemon,)
        return pokemon

    def memo(self) -> ScopeDraft:
        """Returns the ``Scope`` of the effect in progress, in a form that you can change."""
        scope = self.scope
        if type(scope) is not ScopeDraft:
            self.scope = scope = thaw_scope(scope)
        return scope

    def note(self, **notes: Any) -> None:
        """Changes some of the scope's ``Notes``."""
        memo = self.memo()
        memo.notes = amended(memo.notes, notes)

    def rules_changed(self) -> None:
        """Must follow anything that puts a rule in play, takes one out, or moves its holder."""
        self.powers, self.standing = None, STALE

    def holders_changed(self) -> None:
        """A cheaper ``rules_changed``, for when the same rules lie on the table but may work differently."""
        self.powers = None
        if self.standing and self.standing is not STALE:
            self.standing = dict.fromkeys(self.standing)

    def rule_added(self, points: Points) -> None:
        """A cheaper ``rules_changed``, for a rule at these points. A Power needs ``holders_changed`` too."""
        if points and self.standing is not STALE and self.turn:
            self.standing = {**self.standing, **points}
            if POWER_LOCK in points or ENERGY_LOCK in points:
                self.holders_changed()

    def announce(self, moment: Moment, occasion: Occasion, amount: int = 0) -> None:
        """Queues whatever reacts to a moment, to run when the table next settles."""
        if moment in self.standing:
            self.waiting += in_force.reactions(self, moment, occasion, amount)

    def act_as(self, seat: int) -> None:
        """Has "you" mean this seat."""
        self.out_of_turn, self.player = seat != self.turn_player, seat

    def suspend(self, seat: int, scope: Scope) -> None:
        """Sets the effect in progress aside for another, until ``resume``."""
        self.suspended += (make_frame(self.player, frozen_scope(self.scope), ()),)
        self.scope = scope
        self.act_as(seat)

    def resume(self) -> None:
        frame, self.suspended = self.suspended[-1], self.suspended[:-1]
        self.scope = frame.scope
        self.act_as(frame.seat)

    def finish(self) -> State:
        """Runs the stack until it is empty or asks a question, and freezes the result."""
        table: Any = self
        while (stack := self.stack) and self.question is None:
            self.stack = stack[1:]
            stack[0].run(table)
        # The built-in locks depend only on which card stands where. A user's may depend on anything.
        if self.standing and self.book.added and POWER_LOCK in self.standing:
            self.holders_changed()
        if self.powers is None:
            if self.standing is STALE:
                self.standing = blank_index(self)
            self.powers = find_powers(self)
        for part in self.thawed:
            part.__class__ = Side if type(part) is SideDraft else Pokemon
        if not stack:
            self.scope = IDLE
        elif type(table.scope) is ScopeDraft:
            table.scope.__class__ = _FrozenScope
        self.log, self.thawed = None, ()
        table.__class__ = State
        return self

    def push(self, *effects: Effect) -> None:
        """Runs these instructions next, in this order."""
        self.stack = effects + self.stack

    def pause(self, asker: Choice, question: Question) -> None:
        self.stack = (asker, *self.stack)
        self.question = question

    def emit(self, event: Callable[P, Event], *args: P.args, **kwargs: P.kwargs) -> None:
        """Reports ``event(*args)``. It is built only if the caller asked for events."""
        if self.log is not None:
            self.log.append(event(*args, **kwargs))

    def roll(self, key: bytes, sides: int) -> int:
        self.counter += 1
        return roll(key, self.counter - 1, sides)


def frozen_scope(scope: Scope) -> Scope:
    if type(scope) is ScopeDraft:
        scope.__class__ = _FrozenScope
    return scope


# Untyped, since a type checker cannot follow an object that changes its class.
_FrozenScope: Any = Scope
