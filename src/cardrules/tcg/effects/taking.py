"""``Take``: the general way to move cards out of a hand, deck or discard pile."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Final

from attrs import evolve, field

from cardrules.core.building import builder, light_frozen
from cardrules.core.values import Action
from cardrules.tcg.effects.amounts import Amount, value_of
from cardrules.tcg.effects.destinations import DESTINATIONS, may_recover, note_moved, note_none_moved
from cardrules.tcg.effects.facts import PILE_NAMES
from cardrules.tcg.effects.reveals import look_at_top, show_hand
from cardrules.tcg.mechanics import legality
from cardrules.tcg.mechanics.card_filters import ANY_CARD, ENERGY_CARD, POKEMON_CARD, Cards
from cardrules.tcg.mechanics.questions import ask_pokemon, picked_spot, seat_of, spare_cards
from cardrules.tcg.mechanics.targets import Target
from cardrules.tcg.model import in_force
from cardrules.tcg.model.actions import DONE, PickCard, PickPokemon
from cardrules.tcg.model.bases import Choice, Effect, Question, ask
from cardrules.tcg.model.enums import DECK, DECK_TOP, DISCARD, HAND, IN_PLAY, YOU, Who, Zone
from cardrules.tcg.model.piles import PILES
from cardrules.tcg.model.places import CardId, Pile, Spot
from cardrules.tcg.model.state import Scope, State
from cardrules.tcg.model.table import Table

_TOPICS: Final = {DECK: "search", DISCARD: "retrieve", DECK_TOP: "take"}


def how_many(cards: Cards, count: int | Amount | None, up_to: bool) -> str:
    """``up to 2 Energy cards``, ``every Trainer card``."""
    if count is None:
        return f"any number of {cards.plural()}" if up_to else f"every {cards.describe()}"
    limit = "up to " if up_to else ""
    return limit + (
        cards.counted(count) if isinstance(count, int) else count.as_many(cards.describe(), cards.plural())
    )


@light_frozen
class Take(Effect):
    """The player picks cards from a pile and moves them. ``COUNT`` and ``Moved`` then count them.

    A search of the deck for one kind of card may always fail. A deck that is searched, or that cards go
    into, is shuffled.

    Attributes:
        cards: The kind of card.
        source: ``Zone.HAND``, ``Zone.DECK``, ``Zone.DISCARD``, or ``Zone.DECK_TOP`` with ``top``.
        to: A pile; ``Zone.IN_PLAY`` for the Bench, where the last arrival is ``CHOSEN`` and any
            Pokémon card is a Basic; or the Pokémon that Energy cards may be attached to.
        count: How many, as far as there are any. ``None`` is all of them.
        up_to: Whether the player may take fewer.
        whose: Whose cards they are. The player sees an opposing hand that they pick from.
        top: How many cards the player looks at on top of the deck. The others stay there.
        show: Whether a card that goes from one hidden pile to another is shown. By default it is,
            unless ``cards`` is ``ANY_CARD``.
    """

    cards: Cards
    source: Zone
    to: Zone | Target
    count: int | Amount | None = 1
    up_to: bool = field(default=False, kw_only=True)
    whose: Who = field(default=YOU, kw_only=True)
    top: int | Amount = field(default=0, kw_only=True)
    show: bool | None = field(default=None, kw_only=True)

    @property
    def secret(self) -> bool:
        hidden = self.source is not DISCARD and self.to in (HAND, DECK, DECK_TOP) and self.whose is YOU
        return hidden and (self.cards._any if self.show is None else not self.show)

    def takers(self, state: State, scope: Scope, card: CardId | None = None) -> Sequence[Spot]:
        """The Pokémon that an Energy card could be attached to."""
        if not isinstance(self.to, Target) or not state.book.options.energy:
            return ()
        seat = seat_of(state, self.whose)
        spots = self.to.spots(state, scope)
        spots = [spot for spot in spots if spot[0] == seat and not in_force.unaffected(state, scope, spot)]
        if card is None:
            return spots
        check = legality.holding if self.source is HAND else legality.fitting
        return [spot for spot in spots if check(state, spot, state.card(card)) is None]

    def has_somewhere_to_go(self, state: State, scope: Scope) -> bool:
        to = self.to
        if self.source is DISCARD and not may_recover(
            state, seat_of(state, self.whose), IN_PLAY if isinstance(to, Target) else to
        ):
            return False
        if isinstance(to, Target):
            return bool(self.takers(state, scope))
        return to is not IN_PLAY or in_force.has_bench_room(state, seat_of(state, self.whose))

    def fitting(self, state: State, scope: Scope, pile: Iterable[CardId]) -> Iterator[CardId]:
        """The cards of a pile that it could take, one at a time, since the first is often enough."""
        found = self.cards.among(state, scope, pile)
        if self.to is IN_PLAY:
            return POKEMON_CARD.among(state, scope, found)
        return self._attachable(state, scope, found) if isinstance(self.to, Target) else found

    def _attachable(self, state: State, scope: Scope, cards: Iterable[CardId]) -> Iterator[CardId]:
        return (card for card in ENERGY_CARD.among(state, scope, cards) if self.takers(state, scope, card))

    def _known_supply(self, state: State, scope: Scope) -> int:
        """How many it could take, as far as the player can tell."""
        side = state.sides[seat_of(state, self.whose)]
        if not self.has_somewhere_to_go(state, scope):
            return 0
        if self.source in (DECK, DECK_TOP):
            return side.deck_size
        if self.source is HAND and self.whose is not YOU:
            return len(side.hand)
        supply = len(list(self.fitting(state, scope, side.pile(self.source))))
        return min(supply, spare_cards(state, scope)) if self.source is HAND else supply

    def possible(self, state: State, scope: Scope) -> bool:
        side, source = state.sides[state.player], self.source
        if self.whose is not YOU:
            side = state.sides[1 - state.player]
            if source is HAND:  # the look is worth having by itself
                return bool(side.hand)
        if source is DISCARD:
            found = bool(side.discard) and any(self.fitting(state, scope, side.discard))
        elif source is HAND:
            found = spare_cards(state, scope) > 0 and any(self.fitting(state, scope, side.hand))
        else:
            found = bool(side.deck or side.top)
        return found and self.has_somewhere_to_go(state, scope)

    def payable(self, state: State, scope: Scope) -> bool:
        if self.up_to or self.count is None:
            return True
        return self._known_supply(state, scope) >= value_of(self.count, state, scope)

    def run(self, table: Table) -> None:
        scope, seat = table.scope, seat_of(table, self.whose)
        left = None if self.count is None else value_of(self.count, table, scope)
        top = value_of(self.top, table, scope)
        note_none_moved(table)
        if self.source is HAND and self.whose is not YOU:
            show_hand(table, seat)
        if left == 0 or not self.has_somewhere_to_go(table, table.scope):
            return
        if self.source is DECK:
            if table.sides[seat].top:  # its order is lost either way, so it is lost first
                table.shuffle(seat)
            table.show(seat, DECK, table.sides[seat].deck, (table.player,))
        table.push(_rest_of(self, left, top))
        if self.source is DECK_TOP:
            look_at_top(table, seat, top, rearrange=False)

    def problems(self) -> Iterable[str]:
        if self.source not in PILES or (isinstance(self.to, Zone) and self.to not in DESTINATIONS):
            yield "Take moves cards from a hand, deck or discard pile to one of those, the Bench or a Pokémon"
        if (self.source is DECK_TOP) != (self.top != 0):
            yield "top= goes with Zone.DECK_TOP, and says how many cards are looked at"
        if self.source is DECK and self.whose is not YOU:
            yield "only its owner may search a deck; put the Take in AsOpponent"

    def describe(self) -> str:
        whose, own = ("your", "your") if self.whose is YOU else ("the opposing", "their")
        cards, pile = how_many(self.cards, self.count, self.up_to), f"{whose} {PILE_NAMES[self.source]}"
        opening = ""
        if self.source is HAND and self.whose is not YOU:
            opening, pile = f"look at {pile} and ", "it"
        elif self.source is DECK_TOP:
            seen = how_many(ANY_CARD, self.top, up_to=False)
            opening, pile = f"look at {seen} on top of {whose} deck and ", "among them"
        if isinstance(self.to, Target):
            text = f"attach {cards} from {pile} to {self.to.describe('any')}"
        elif self.to is DISCARD:
            text = f"discard {cards} from {pile}"
        else:
            hidden = self.source is not DISCARD and self.to is not IN_PLAY and self.whose is YOU
            shown = ", shown," if hidden and not self.secret else ""
            text = f"put {cards} from {pile}{shown} {DESTINATIONS[self.to].format(own)}"
        if self.source is DECK and self.to is DECK_TOP:
            return f"{text}, above the shuffled rest"
        return opening + text + (", and shuffle" if DECK in (self.source, self.to) else "")


@light_frozen
class TakeNext(Choice):
    """The rest of a ``Take``: ``left`` more cards, among the ``top`` ones. ``energy`` awaits a Pokémon."""

    take: Take
    left: int | None
    top: int
    energy: CardId | None = None

    def _pile(self, state: State) -> Pile:
        pile = state.sides[seat_of(state, self.take.whose)].pile(self.take.source)
        return pile[: self.top] if self.take.source is DECK_TOP else pile

    def _is_optional(self) -> bool:
        return self.take.up_to or (self.take.source is DECK and not self.take.cards._any)

    def question(self, state: State) -> Question | None:
        take, scope = self.take, state.scope
        if self.energy is not None:
            prompt = f"Attach {state.card(self.energy)} to which Pokémon?"
            return ask_pokemon(state.player, "energy-to", prompt, take.takers(state, scope, self.energy))
        if self.left == 0 or not (pile := self._pile(state)) or not take.has_somewhere_to_go(state, scope):
            return None
        plans, found = state.book.plans, take.fitting(state, scope, sorted({*pile}))
        options: tuple[Action, ...] = tuple([plans[card].pick for card in found])
        # Not asking would tell the opponent that a hidden pile holds no such card.
        if not options and (take.source is DISCARD or take.whose is not YOU):
            return None
        topic = _TOPICS.get(take.source) or ("discard" if take.to is DISCARD else "take")
        prompt = f"Pick a card from the {PILE_NAMES[take.source]} for {scope.name}."
        return ask(
            state.player, topic, prompt, (*options, DONE) if self._is_optional() or not options else options
        )

    def run(self, table: Table) -> None:
        question = self.question(table)
        if question is None:
            self._finish(table)
        elif self.energy is None and self.left is None and not self._is_optional():
            self.answer(table, question.options[0])  # all of them go, so there is nothing to pick
        else:
            table.pause(self, question)

    def answer(self, table: Table, action: Action) -> None:
        take = self.take
        if isinstance(action, PickPokemon) and self.energy is not None:
            self._move(table, self.energy, picked_spot(table.player, action))
        elif not isinstance(action, PickCard):
            self._finish(table)
        elif not isinstance(take.to, Target):
            self._move(table, action.card.id, take.to)
        elif len(takers := take.takers(table, table.scope, action.card.id)) == 1:
            self._move(table, action.card.id, takers[0])
        else:
            # The next question names the card to both players.
            if take.source is HAND:
                table.reveal(seat_of(table, take.whose), action.card.id, None)
            else:
                table.show(seat_of(table, take.whose), take.source, (action.card.id,), None)
            table.push(evolve(self, energy=action.card.id))

    def _move(self, table: Table, card: CardId, to: Zone | Spot) -> None:
        take, seat, secret = self.take, seat_of(table, self.take.whose), self.take.secret
        if isinstance(to, Spot):
            table.attach(to, table.book.plans[card].as_energy, take.source)
        elif to is IN_PLAY:
            table.memo().chosen = table.bench(seat, card, take.source, played=take.whose is YOU)
        else:
            table.carry(seat, card, take.source, to, secret=secret)
        note_moved(table, card, secret=secret)
        if self.left == 1:
            self._finish(table)
        else:
            table.push(_rest_of(take, self.left and self.left - 1, self.top and self.top - 1))
        if to is IN_PLAY and take.source is HAND and take.whose is YOU and table.stadium is not None:
            table.push(*table.stadium.rule.on_benched())

    def _finish(self, table: Table) -> None:
        take = self.take
        if (take.source is DECK and take.to is not DECK_TOP) or (
            take.to is DECK and table.scope.notes.number
        ):
            table.shuffle(seat_of(table, take.whose))


class SearchNext(TakeNext):
    __slots__ = ()

    searches: ClassVar[bool] = True


_search_next, _take_next = builder(SearchNext), builder(TakeNext)


def _rest_of(take: Take, left: int | None, top: int) -> TakeNext:
    return (_search_next if take.source is DECK else _take_next)(take, left, top, None)
