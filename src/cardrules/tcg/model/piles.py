"""The part of the table that moves cards between piles, and keeps track of who has seen them."""

from typing import Final

from cardrules.core.errors import CardDefinitionError
from cardrules.tcg.model import events, in_force
from cardrules.tcg.model.clauses import Occasion
from cardrules.tcg.model.enums import DECK, DECK_TOP, DISCARD, HAND, IN_PLAY, PRIZES, Kind, Role, Zone
from cardrules.tcg.model.places import CardId, Pile, sorted_in, without
from cardrules.tcg.model.points import Deed
from cardrules.tcg.model.rule_index import NOTHING
from cardrules.tcg.model.state_draft import StateDraft

PILES: Final = (HAND, DISCARD, DECK, DECK_TOP)
SEEN_BY_BOTH: Final = 0b11


def check_pile(zone: Zone, method: str) -> None:
    if type(zone) is not Zone or zone not in PILES:
        raise CardDefinitionError(
            f"table.{method} works with Zone.HAND, Zone.DISCARD, Zone.DECK and Zone.DECK_TOP, not {zone!r}."
        )


def _seen_only_by(seat: int, seen: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([bits & 1 << seat for bits in seen])


class Piles(StateDraft):
    __slots__ = ()

    def move(
        self,
        seat: int,
        card: CardId,
        source: Zone,
        target: Zone,
        place: int | None = None,
        *,
        secret: bool = False,
    ) -> None:
        """Moves a card between a seat's hand, discard pile, deck and deck's top.

        A ``secret`` card is seen only by its owner. Shuffle before taking a card from the deck, so
        that none lies on top.

        Raises:
            CardDefinitionError: A zone is not one of those four, or the card is not in ``source``.
        """
        check_pile(source, "move")
        check_pile(target, "move")
        if card not in self.sides[seat].pile(source):
            raise CardDefinitionError(f"table.move found no {card!r} in the {source} of seat {seat}.")
        self.carry(seat, card, source, target, place, secret=secret)

    def carry(
        self,
        seat: int,
        card: CardId,
        source: Zone,
        target: Zone,
        place: int | None = None,
        role: Role | None = None,
        secret: bool = False,
    ) -> None:
        """As ``move``, unchecked. For a zone that is no pile, the caller takes the card out or puts it in.

        A card that enters or leaves play has the ``role`` of an Evolution card or a Trainer, unless told.
        """
        side = self.side(seat)
        if source is HAND:
            side.hand = without(side.hand, card)
            if side.shown:
                if secret:
                    side.shown = ()  # the opponent cannot tell which card left
                elif card in side.shown:
                    side.shown = without(side.shown, card)
        elif source is DISCARD:
            side.discard = without(side.discard, card)
        elif source is DECK:
            side.deck = without(side.deck, card)
        elif source is DECK_TOP:
            at = side.top.index(card)
            side.top, seen = without(side.top, card), side.top_seen[:at] + side.top_seen[at + 1 :]
            # The gap would tell an opponent who knew the order which card has left.
            side.top_seen = _seen_only_by(seat, seen) if secret else seen
        if target is DISCARD:
            side.discard += (card,)
        elif target is HAND:
            side.hand = sorted_in(side.hand, card)
            if not secret:
                side.shown = sorted_in(side.shown, card)
        elif target is DECK:
            side.deck = sorted_in(side.deck, card)
        elif target is DECK_TOP:
            side.top = (card, *side.top)
            side.top_seen = (1 << seat if secret else SEEN_BY_BOTH, *side.top_seen)
        if self.log is not None:
            self.report_move(seat, card, source, target, place, 1 << seat if secret else None, role)

    def return_hand(self, seat: int) -> None:
        """Puts a whole hand into the deck, unseen."""
        side = self.side(seat)
        hand, side.hand, side.shown = side.hand, (), ()
        side.deck = tuple(sorted(side.deck + hand))
        if self.log is not None:
            for card in hand:
                self.report_move(seat, card, HAND, DECK, None, 1 << seat)

    def report_move(
        self,
        seat: int,
        card: CardId,
        source: Zone,
        target: Zone,
        place: int | None,
        seen: int | None,
        role: Role | None = None,
    ) -> None:
        """Logs a move that the seats with a bit in ``seen`` saw; with ``None``, everyone did."""
        if seen is not None and HAND in (source, target) and in_force.hand_is_open(self, seat):
            seen = SEEN_BY_BOTH
        if PRIZES in (source, target) and self._prizes_are_face_up(seat):
            seen = None
        seen_by = None if seen is None else tuple(viewer for viewer in (0, 1) if seen >> viewer & 1)
        moved, holder = self.card(card), None
        if role is None and IN_PLAY in (source, target):
            role = Role.EVOLUTION if moved.kind is Kind.POKEMON else Role.TRAINER
        if place is not None and role in (Role.EVOLUTION, Role.ENERGY, Role.TRAINER):
            holder = self.sides[seat].team[place].card
        self.emit(events.CardMoved, seat, moved, source, target, place, seen_by, role=role, holder=holder)

    def show(self, seat: int, zone: Zone, cards: Pile, seen_by: tuple[int, ...] | None) -> None:
        if self.log is not None:
            self.emit(events.CardsShown, seat, zone, tuple(map(self.card, cards)), seen_by)

    def report_turned_up(self, seat: int, place: int | None = None) -> None:
        """Logs that a Pokémon, or with no ``place`` a whole team, now lies face up."""
        if self.log is not None:
            team = self.sides[seat].team
            cards = tuple([pokemon.card for pokemon in (team if place is None else [team[place]])])
            self.emit(events.CardsShown, seat, IN_PLAY, cards, turned_up=True, place=place)

    def reveal(self, seat: int, card: CardId, seen_by: tuple[int, ...] | None) -> None:
        """Shows one card of a hand, where it stays."""
        side = self.side(seat)
        if card not in side.shown:  # if it is, this may be the very copy that was already known
            side.shown = sorted_in(side.shown, card)
        self.show(seat, HAND, (card,), seen_by)

    def receive(
        self, seat: int, card: CardId, source: Zone, target: Zone, seen: int, place: int | None = None
    ) -> None:
        """Lands a face-down card, already taken from its pile, that the seats in ``seen`` know."""
        side = self.side(seat)
        if target is HAND:
            side.hand = sorted_in(side.hand, card)
            if seen & 2 >> seat:
                side.shown = sorted_in(side.shown, card)
            seen |= 1 << seat
        elif target is PRIZES:
            seen = SEEN_BY_BOTH if self._prizes_are_face_up(seat) else seen
            side.prizes += (card,)
            side.prizes_seen += (seen,)
        elif target is DECK_TOP:
            side.top += (card,)
            side.top_seen += (seen,)
        else:
            side.discard += (card,)
        if self.log is not None:
            self.report_move(seat, card, source, target, place, None if target is DISCARD else seen)

    def set_hand_aside(self, seat: int) -> None:
        """Lays a hand face down out of the game. Each player remembers what they knew of it."""
        side = self.side(seat)
        known = side.hand if in_force.hand_is_open(self, seat) else side.shown
        unknown = side.hand
        for card in known:
            unknown = without(unknown, card)
        side.hand = side.shown = ()
        # The known cards go first, so that their places tell nothing of the others.
        for cards, seen in ((known, SEEN_BY_BOTH), (unknown, 1 << seat)):
            side.aside += cards
            side.aside_seen += (seen,) * len(cards)
            for card in cards:
                self.report_move(seat, card, HAND, Zone.SET_ASIDE, None, seen)

    def take_back_aside(self, seat: int) -> None:
        """Returns to the hand all that a seat has set aside."""
        side = self.side(seat)
        cards = zip(side.aside, side.aside_seen, strict=True)
        side.aside = side.aside_seen = ()
        for card, seen in cards:
            self.receive(seat, card, Zone.SET_ASIDE, HAND, seen)

    def replace_prize(self, seat: int, at: int, card: CardId, source: Zone, seen: int) -> tuple[CardId, int]:
        """Lays a card, already taken from its pile, in place of a prize. Gives that, and who saw it."""
        side, seen = self.side(seat), SEEN_BY_BOTH if self._prizes_are_face_up(seat) else seen
        old = side.prizes[at], side.prizes_seen[at]
        side.prizes = (*side.prizes[:at], card, *side.prizes[at + 1 :])
        side.prizes_seen = (*side.prizes_seen[:at], seen, *side.prizes_seen[at + 1 :])
        self.report_move(seat, card, source, PRIZES, at, seen)
        return old

    def _prizes_are_face_up(self, seat: int) -> bool:
        return self.standing is not NOTHING and bool(
            in_force.forbidder(self, Deed.HIDE_PRIZES, Occasion(seat))
        )

    def shuffle(self, seat: int) -> None:
        """Shuffles a seat's deck."""
        if self.sides[seat].top:
            side = self.side(seat)
            side.deck = tuple(sorted(side.deck + side.top))
            side.top = side.top_seen = ()
        self.emit(events.Shuffled, seat)
