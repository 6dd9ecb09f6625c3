"""Instructions for the body of a ``When``: they act on what was interrupted, or on the rule's own card."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import evolve, field

from cardrules.core.building import light_frozen
from cardrules.tcg.effects.card_moves import DiscardCards
from cardrules.tcg.effects.destinations import DESTINATIONS, OWNERS, may_recover
from cardrules.tcg.effects.lasting import stays_in_play
from cardrules.tcg.effects.rules.changes import Change
from cardrules.tcg.mechanics.triggers import RESUME
from cardrules.tcg.model.actions import NO, YES, Reply
from cardrules.tcg.model.bases import Choice, Effect, Question, any_possible, ask
from cardrules.tcg.model.cards import Card
from cardrules.tcg.model.drafts import thaw_scope
from cardrules.tcg.model.enums import BY_TRAINER, DISCARD, RESOLVING, Cause, Zone
from cardrules.tcg.model.in_force import MAX_REACTION_DEPTH
from cardrules.tcg.model.piles import PILES
from cardrules.tcg.model.points import Stat
from cardrules.tcg.model.state import NO_NOTES, Scope, State, amended, make_frame, new_scope
from cardrules.tcg.model.state_draft import frozen_scope
from cardrules.tcg.model.table import Table


def _set_stake(table: Table, stake: int) -> None:
    *outer, frame = table.suspended
    memo = thaw_scope(frame.scope)
    memo.notes = amended(memo.notes, {"stake": max(0, stake)})
    table.suspended = (*outer, make_frame(frame.seat, frozen_scope(memo), frame.effects))


@light_frozen
class Cancel(Effect):
    """Stops what this reaction interrupted. A stopped Trainer is discarded, or goes to ``card_to``."""

    card_to: Zone | None = field(default=None, kw_only=True)

    _homes: ClassVar[tuple[Cause, ...]] = (Cause.RULE,)

    def run(self, table: Table) -> None:
        if not table.suspended:
            return
        _set_stake(table, 0)
        *outer, frame = table.suspended
        if self.card_to is not None and (card := frame.scope.card) is not None:
            table.suspended = (*outer, evolve(frame, scope=evolve(frame.scope, card=None)))
            table.carry(frame.seat, card, RESOLVING, self.card_to)

    def problems(self) -> Iterable[str]:
        return () if self.card_to in (None, *PILES) else ("Cancel can send a card only to a pile",)

    def describe(self) -> str:
        goes = f", and the card goes {DESTINATIONS[self.card_to].format(OWNERS)}" if self.card_to else ""
        return f"that is cancelled{goes}"


@light_frozen
class Adjust(Effect):
    """Changes the damage that this reaction interrupted."""

    change: Change

    _homes: ClassVar[tuple[Cause, ...]] = (Cause.RULE,)

    def run(self, table: Table) -> None:
        if table.suspended:
            _set_stake(table, self.change.apply(table.suspended[-1].scope.notes.stake, table, table.scope))

    def problems(self) -> Iterable[str]:
        return () if Stat.DAMAGE_TAKEN in self.change.stats else ("Adjust changes a number",)

    def describe(self) -> str:
        return f"change that damage so that it {self.change.describe()}"


@light_frozen
class MoveThisCard(Effect):
    """Moves the Tool or Energy card whose rule is reacting off its Pokémon, or out of the discard pile."""

    to: Zone = DISCARD

    _homes: ClassVar[tuple[Cause, ...]] = (Cause.RULE,)

    def run(self, table: Table) -> None:
        card, me, seat = table.scope.notes.this, table.scope.me, table.effect_owner
        if card is None:
            return
        # A reaction to its own discarding must not take a twin that is still attached.
        if card in table.scope.notes.cards and card in table.sides[seat].discard and self.to is not DISCARD:
            if may_recover(table, seat, self.to):
                table.carry(seat, card, DISCARD, self.to)
        elif me is not None:
            pokemon = table.at(me)
            if mark := next((mark for mark in pokemon.marks if mark.card == card), None):
                table.drop_mark(me, mark, self.to)
            elif attached := next((each for each in pokemon.energy if each.card == card), None):
                table.detach(me, attached, self.to)

    def problems(self) -> Iterable[str]:
        return () if self.to in PILES else ("MoveThisCard can send a card only to a pile",)

    def describe(self) -> str:
        return (
            "discard this card"
            if self.to is DISCARD
            else f"put this card {DESTINATIONS[self.to].format('your')}"
        )


def _surcharge(state: State, card: Card) -> int:
    return 0 if state.stadium is None else state.stadium.rule.surcharge(card)


@light_frozen
class UseTrainer(Choice):
    """The player may use the Trainer in question as their own, costs and all. The card stays where it is.

    One that would be put into play cannot be used so.
    """

    def _offer(self, state: State) -> tuple[Card, Scope] | None:
        notes = state.scope.notes
        if not notes.cards or stays_in_play(state.card(notes.cards[-1])):
            return None
        card = state.card(notes.cards[-1])
        memo = thaw_scope(new_scope(BY_TRAINER, card.name, None))
        memo.notes = amended(NO_NOTES, {"depth": notes.depth + 1})
        return card, frozen_scope(memo)

    def question(self, state: State) -> Question | None:
        if (offer := self._offer(state)) is None or state.scope.notes.depth >= MAX_REACTION_DEPTH:
            return None
        card, scope = offer
        usable = (
            (card.needs is None or card.needs.holds(state, scope))
            and all(cost.payable(state, scope) for cost in card.pay)
            and len(state.sides[state.player].hand)
            >= _surcharge(state, card) + state.book.plans[card.id].hand_cost
            and any_possible(card.does, state, scope)
        )
        return ask(state.player, "may", f"Do you want to use {card}?", (YES, NO) if usable else (NO,))

    def answer(self, table: Table, action: Reply) -> None:
        if action == YES and (offer := self._offer(table)):
            card, scope = offer
            table.suspend(table.player, scope)
            table.push(*card.pay, *card.does, RESUME)
            if surcharge := _surcharge(table, card):
                table.push(DiscardCards(surcharge))

    def describe(self) -> str:
        return "you may use that Trainer as your own and pay its costs, unless it would stay in play"
