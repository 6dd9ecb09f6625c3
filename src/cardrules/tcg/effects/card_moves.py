"""Instructions that move cards between hand, deck and discard pile."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import evolve, field

from cardrules.core.building import light_frozen
from cardrules.core.messages import plural
from cardrules.core.values import Action
from cardrules.tcg.effects.amounts import Amount, value_of
from cardrules.tcg.effects.destinations import DESTINATIONS, may_recover
from cardrules.tcg.mechanics.card_filters import ANY_CARD, Cards
from cardrules.tcg.mechanics.chance import Deal, deal
from cardrules.tcg.mechanics.questions import card_options, seat_of, spare_cards
from cardrules.tcg.model import in_force
from cardrules.tcg.model.actions import DONE, PickCard, Reply
from cardrules.tcg.model.bases import Choice, Effect, FixedEffect, Question, ask
from cardrules.tcg.model.enums import DECK, DECK_TOP, DISCARD, HAND, IN_PLAY, POKEMON, YOU, Who, Zone
from cardrules.tcg.model.places import CardId
from cardrules.tcg.model.state import Scope, State
from cardrules.tcg.model.table import Table

_FETCHED_TO = (HAND, IN_PLAY, DECK_TOP)


def _whose(who: Who) -> str:
    return "your" if who is YOU else "the opposing"


def _own(who: Who) -> str:
    return "your" if who is YOU else "their"


def _hand_size(state: State, scope: Scope, who: Who) -> int:
    return spare_cards(state, scope) if who is YOU else len(state.sides[1 - state.player].hand)


def _destination_problems(cards: Cards, to: Zone) -> Iterable[str]:
    if to not in _FETCHED_TO:
        yield "a card can be fetched only to Zone.HAND, Zone.IN_PLAY or Zone.DECK_TOP"
    elif to is IN_PLAY and not (cards.kind is POKEMON and cards.basic):
        yield "only a Basic Pokémon can be put onto the Bench"


def _fetch(table: Table, seat: int, action: PickCard, source: Zone, to: Zone, *, secret: bool) -> None:
    if to is IN_PLAY:
        table.memo().chosen = table.bench(seat, action.card.id, source)
    else:
        table.carry(seat, action.card.id, source, to, secret=secret)


@light_frozen
class Draw(Effect):
    """A player draws cards, or as many as there are."""

    count: int | Amount
    who: Who = YOU

    def run(self, table: Table) -> None:
        deal(table, seat_of(table, self.who), value_of(self.count, table, table.scope), HAND)

    def possible(self, state: State, scope: Scope) -> bool:
        return state.sides[seat_of(state, self.who)].deck_size > 0

    def describe(self) -> str:
        return f"{'draw' if self.who is YOU else 'the opponent draws'} {_cards(self.count)}"


def _cards(count: int | Amount) -> str:
    return plural(count, "card") if isinstance(count, int) else count.as_many("card")


@light_frozen
class DiscardTop(Effect):
    """Discards cards off the top of a deck. ``COUNT`` is then how many, and ``Moved`` tells which."""

    count: int | Amount
    who: Who = YOU

    def run(self, table: Table) -> None:
        seat = seat_of(table, self.who)
        count = min(value_of(self.count, table, table.scope), table.sides[seat].deck_size)
        table.push(Deal(seat, count, DISCARD), NoteDiscards(seat, count))

    def possible(self, state: State, scope: Scope) -> bool:
        return state.sides[seat_of(state, self.who)].deck_size > 0

    def describe(self) -> str:
        return f"discard {_cards(self.count)} off the top of {_whose(self.who)} deck"


@light_frozen
class NoteDiscards(Effect):
    seat: int
    count: int

    def run(self, table: Table) -> None:
        table.note(
            number=self.count, cards=table.sides[self.seat].discard[-self.count :] if self.count else ()
        )


@light_frozen
class Shuffle(Effect):
    """Shuffles a player's deck."""

    who: Who = YOU

    def run(self, table: Table) -> None:
        table.shuffle(seat_of(table, self.who))

    def possible(self, state: State, scope: Scope) -> bool:
        return state.sides[seat_of(state, self.who)].deck_size > 0

    def describe(self) -> str:
        return f"shuffle {_whose(self.who)} deck"


class DiscardStadium(FixedEffect):
    """Discards the stadium in play, if there is one."""

    __slots__ = ()

    def run(self, table: Table) -> None:
        table.discard_stadium()

    def possible(self, state: State, scope: Scope) -> bool:
        return state.stadium is not None

    def describe(self) -> str:
        return "discard any stadium in play"


@light_frozen
class DiscardCards(Choice):
    """The player discards cards of their choice from the hand."""

    count: int
    picked: int = field(default=0, kw_only=True, repr=False)

    def possible(self, state: State, scope: Scope) -> bool:
        return spare_cards(state, scope) > 0

    def payable(self, state: State, scope: Scope) -> bool:
        return spare_cards(state, scope) >= self.count

    def question(self, state: State) -> Question | None:
        options = card_options(state, state.sides[state.player].hand) if self.count > 0 else ()
        return ask(state.player, "discard", "Discard which card?", options) if options else None

    def answer(self, table: Table, action: PickCard) -> None:
        table.carry(table.player, action.card.id, HAND, DISCARD)
        if self.count > 1:
            table.push(DiscardCards(self.count - 1, picked=self.picked + 1))

    def describe(self) -> str:
        return f"discard {plural(self.count, 'card')} from your hand"


@light_frozen
class DiscardHand(Effect):
    """A player discards their whole hand."""

    who: Who = YOU

    def run(self, table: Table) -> None:
        seat = seat_of(table, self.who)
        for card in table.sides[seat].hand:
            table.carry(seat, card, HAND, DISCARD)

    def possible(self, state: State, scope: Scope) -> bool:
        return _hand_size(state, scope, self.who) > 0

    def describe(self) -> str:
        return f"discard {_whose(self.who)} whole hand"


@light_frozen
class ReturnCards(Choice):
    """The player shuffles cards of their choice from the hand into the deck. It needs that many."""

    count: int
    cards: Cards = ANY_CARD
    show: bool = field(default=False, kw_only=True)
    picked: int = field(default=0, kw_only=True, repr=False)

    def possible(self, state: State, scope: Scope) -> bool:
        if spare_cards(state, scope) < self.count:
            return False
        return len([*self.cards.among(state, scope, state.sides[state.player].hand)]) >= self.count

    def question(self, state: State) -> Question | None:
        hand = state.sides[state.player].hand
        if not hand or self.count < 1:
            return None
        options = card_options(state, hand, self.cards) or (DONE,)
        return ask(state.player, "return", "Put which card into the deck?", options)

    def answer(self, table: Table, action: PickCard | Reply) -> None:
        if isinstance(action, PickCard):
            table.carry(table.player, action.card.id, HAND, DECK, secret=not self.show)
            table.shuffle(table.player)
            if self.count > 1:
                table.push(evolve(self, count=self.count - 1, picked=self.picked + 1))

    def describe(self) -> str:
        shown = ", shown," * self.show
        return f"shuffle {plural(self.count, self.cards.describe())}{shown} from your hand into your deck"


@light_frozen
class ReturnHand(Effect):
    """A player shuffles their hand into their deck. With ``only``, they show it and return just those."""

    who: Who = YOU
    only: Cards | None = field(default=None, kw_only=True)

    def run(self, table: Table) -> None:
        seat = seat_of(table, self.who)
        if self.only is None:
            table.return_hand(seat)
            table.shuffle(seat)
            return
        hand = table.side(seat).shown = table.sides[seat].hand
        table.show(seat, HAND, hand, None)
        going = [*self.only.among(table, table.scope, hand)]
        for card in going:
            table.carry(seat, card, HAND, DECK)
        if going:
            table.shuffle(seat)

    def possible(self, state: State, scope: Scope) -> bool:
        return _hand_size(state, scope, self.who) > 0

    def describe(self) -> str:
        hand, deck = f"{_whose(self.who)} hand", f"{_own(self.who)} deck"
        if self.only is None:
            return f"shuffle {hand} into {deck}"
        return f"show {hand} and shuffle each {self.only.describe()} in it into {deck}"


@light_frozen
class Search(Choice):
    """The player looks through their deck, may take one card, and shuffles. A benched one is ``CHOSEN``."""

    cards: Cards = ANY_CARD
    to: Zone = HAND
    show: bool = field(default=False, kw_only=True)

    searches: ClassVar[bool] = True

    def possible(self, state: State, scope: Scope) -> bool:
        room = self.to is not IN_PLAY or in_force.has_bench_room(state, state.player)
        return room and state.sides[state.player].deck_size > 0

    def run(self, table: Table) -> None:
        if self.possible(table, table.scope):
            if table.sides[table.player].top:  # its order is lost either way, so it is lost first
                table.shuffle(table.player)
            table.show(table.player, DECK, table.sides[table.player].deck, (table.player,))
            Choice.run(self, table)

    def question(self, state: State) -> Question | None:
        if not self.possible(state, state.scope):
            return None
        options = card_options(state, state.sides[state.player].deck, self.cards)
        return ask(state.player, "search", "Take which card from the deck?", (*options, DONE))

    def answer(self, table: Table, action: PickCard | Reply) -> None:
        if isinstance(action, PickCard):
            _fetch(table, table.player, action, DECK, self.to, secret=not self.show)
        table.shuffle(table.player)

    def problems(self) -> Iterable[str]:
        return _destination_problems(self.cards, self.to)

    def describe(self) -> str:
        where = DESTINATIONS[self.to].format("your")
        shown = ", show it" * self.show
        return f"find 1 {self.cards.describe()} in your deck{shown}, put it {where}, and shuffle"


@light_frozen
class Trade(Choice):
    """The player shows a card from the hand, and may swap it for one of the same kind in the deck."""

    cards: Cards

    def _offers(self, state: State) -> tuple[Action, ...]:
        return card_options(state, state.sides[state.player].hand, self.cards)

    def possible(self, state: State, scope: Scope) -> bool:
        return state.sides[state.player].deck_size > 0 and bool(self._offers(state))

    def question(self, state: State) -> Question | None:
        if not state.sides[state.player].deck_size:
            return None
        return ask(state.player, "return", "Trade which card?", self._offers(state) or (DONE,))

    def answer(self, table: Table, action: PickCard | Reply) -> None:
        if isinstance(action, PickCard):
            table.reveal(table.player, action.card.id, None)
            table.push(TradeForWhich(self.cards, offered=action.card.id))

    def describe(self) -> str:
        return f"swap a {self.cards.describe()} in your hand for one in your deck, show both, and shuffle"


@light_frozen
class TradeForWhich(Search):
    offered: CardId = field(kw_only=True)

    def answer(self, table: Table, action: PickCard | Reply) -> None:
        if isinstance(action, PickCard) and self.offered in table.sides[table.player].hand:
            table.carry(table.player, self.offered, HAND, DECK)
            table.carry(table.player, action.card.id, DECK, HAND)
        table.shuffle(table.player)


@light_frozen
class Retrieve(Choice):
    """The player takes cards out of a discard pile, for the pile's owner. A benched one is ``CHOSEN``.

    The ``paid`` newest cards of the pile were given in trade, and cannot be taken back.
    """

    cards: Cards = ANY_CARD
    to: Zone = HAND
    count: int = field(default=1, kw_only=True)
    up_to: bool = field(default=False, kw_only=True)
    whose: Who = field(default=YOU, kw_only=True)
    paid: int = field(default=0, kw_only=True)
    picked: int = field(default=0, kw_only=True, repr=False)

    def _can_move(self, state: State) -> bool:
        seat = seat_of(state, self.whose)
        return may_recover(state, seat, self.to) and (
            self.to is not IN_PLAY or in_force.has_bench_room(state, seat)
        )

    def possible(self, state: State, scope: Scope) -> bool:
        pile = state.sides[seat_of(state, self.whose)].discard
        return any(self.cards.among(state, scope, pile)) and self._can_move(state)

    def question(self, state: State) -> Question | None:
        pile = tuple(sorted(state.sides[seat_of(state, self.whose)].discard[: -self.paid or None]))
        options: tuple[Action, ...] = card_options(state, pile, self.cards)
        if not options or self.count < 1 or not self._can_move(state):
            return None
        prompt = "Take which card from the discard pile?"
        return ask(state.player, "retrieve", prompt, (*options, DONE) if self.up_to else options)

    def answer(self, table: Table, action: PickCard | Reply) -> None:
        if isinstance(action, PickCard):
            _fetch(table, seat_of(table, self.whose), action, DISCARD, self.to, secret=False)
            if self.count > 1:
                table.push(evolve(self, count=self.count - 1, picked=self.picked + 1))

    def problems(self) -> Iterable[str]:
        return _destination_problems(self.cards, self.to)

    def describe(self) -> str:
        cards = f"{'up to ' * self.up_to}{plural(self.count, self.cards.describe())}"
        cards += " (not what you just paid)" * bool(self.paid)
        where = DESTINATIONS[self.to].format(_own(self.whose))
        return f"move {cards} from {_whose(self.whose)} discards {where}"
