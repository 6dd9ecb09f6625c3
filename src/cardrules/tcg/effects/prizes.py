"""Instructions that look at prizes, turn them up, or swap them."""

from typing import Final

from attrs import field

from cardrules.core.building import light_frozen
from cardrules.tcg.effects.lasting import Declare
from cardrules.tcg.effects.rules.general import Forbid
from cardrules.tcg.mechanics.chance import Deal
from cardrules.tcg.mechanics.questions import seat_of
from cardrules.tcg.model.actions import PickZone
from cardrules.tcg.model.bases import Choice, Effect, Question, any_possible, as_effects, ask, narrate
from cardrules.tcg.model.enums import DECK_TOP, PRIZES, YOU, Until, Who
from cardrules.tcg.model.piles import SEEN_BY_BOTH
from cardrules.tcg.model.points import Deed
from cardrules.tcg.model.state import Scope, State
from cardrules.tcg.model.table import Table

_FACE_UP: Final = Declare(Forbid(Deed.HIDE_PRIZES), Until.GAME_ENDS)


@light_frozen
class TurnPrizesUp(Effect):
    """Both players' prizes lie face up for the rest of the game."""

    def possible(self, state: State, scope: Scope) -> bool:
        return any(seen != SEEN_BY_BOTH for side in state.sides for seen in side.prizes_seen)

    def run(self, table: Table) -> None:
        for seat in (0, 1):
            side = table.side(seat)
            side.prizes_seen = (SEEN_BY_BOTH,) * len(side.prizes)
            table.show(seat, PRIZES, side.prizes, None)
        _FACE_UP.run(table)

    def describe(self) -> str:
        return "all prizes lie face up for the rest of the game"


@light_frozen
class ChoosePrize(Choice):
    """The player picks a prize, and ``then`` runs with its index, from 0, as ``COUNT``."""

    then: tuple[Effect, ...] = field(converter=as_effects)
    whose: Who = field(default=YOU, kw_only=True)
    face_down: bool = field(default=False, kw_only=True)

    def _numbers(self, state: State) -> list[int]:
        seen = state.sides[seat_of(state, self.whose)].prizes_seen
        return [at + 1 for at, bits in enumerate(seen) if not self.face_down or bits != SEEN_BY_BOTH]

    def possible(self, state: State, scope: Scope) -> bool:
        return bool(self._numbers(state)) and any_possible(self.then, state, scope)

    def question(self, state: State) -> Question | None:
        options = tuple([PickZone(PRIZES, self.whose is not YOU, number) for number in self._numbers(state)])
        return (
            ask(state.player, "pick-prize", f"Pick a prize for {state.scope.name}.", options)
            if options
            else None
        )

    def answer(self, table: Table, action: PickZone) -> None:
        table.note(number=(action.number or 1) - 1)
        table.push(*self.then)

    def describe(self) -> str:
        which = "face-down prizes" if self.face_down else "prizes"
        return (
            f"pick one of {'your' if self.whose is YOU else 'the opposing'} {which}, and {narrate(self.then)}"
        )


@light_frozen
class SwapPrizeWithTop(Effect):
    """Inside ``ChoosePrize``: your prize and the top card of your deck change places, unseen."""

    def possible(self, state: State, scope: Scope) -> bool:
        return state.sides[state.player].deck_size > 0

    def run(self, table: Table) -> None:
        seat, at = table.player, table.scope.notes.number
        side = table.side(seat)
        if not side.top:
            if side.deck:
                table.push(Deal(seat, 1, DECK_TOP), self)
        elif at < len(side.prizes):
            top, seen = side.top[0], side.top_seen[0]
            prize, prize_seen = table.replace_prize(seat, at, top, DECK_TOP, seen)
            side.top, side.top_seen = (prize, *side.top[1:]), (prize_seen, *side.top_seen[1:])
            table.report_move(seat, prize, PRIZES, DECK_TOP, at, prize_seen)

    def describe(self) -> str:
        return "swap it with the top card of your deck, unseen"
