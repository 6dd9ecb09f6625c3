"""What the cards in a hand are worth while they wait there, in points of damage."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from cardrules.play.appraisal import team, units_of, units_on
from cardrules.play.planner.matchups import Matchups
from cardrules.tcg import Card, Kind, View

_TRAINER: Final = 13.0
#: Each further copy of a Trainer is worth this share of the one before.
_SPARE_TRAINER: Final = 0.75
_BASIC: Final = 3.0
_EVOLUTION: Final = 3.0
_READY_EVOLUTION: Final = 11.0
#: The first Energy card in a hand is worth this much, and each further one a share of the one before.
_FIRST_ENERGY: Final = 12.0
_NEXT_ENERGY: Final = 0.6
#: An Energy card that no attack in play lacks counts as this much of one.
_SPARE_ENERGY: Final = 0.5
#: What drawing adds: the turn's Energy, a Pokémon for an empty Bench, an evolution, and any card to play now.
_TURNS_ENERGY: Final = 20.0
_BENCH_PLACE: Final = 36.0
_EVOLVING: Final = 30.0
_FRESH_CARD: Final = 1.0
#: How much an Energy card counts if it is drawn too late for this turn.
_NEXT_TURN: Final = 0.4


class Hand:
    """Prices the hands that one view can lead to. A card yet to be drawn is an average unseen card."""

    def __init__(self, matchups: Matchups, view: View, seat: int) -> None:
        side = view.sides[seat]
        self._team = list(team(side).values())
        self._matchups = matchups
        self._in_play = {pokemon.card.name for pokemon in self._team}
        self._prices: dict[str, tuple[float, float]] = {}
        self._view, self._discard = view, side.discard
        self._average: tuple[float, float, float, float] | None = None

    def worth(self, known: Sequence[Card], drawn: int, view: View, seat: int) -> float:
        """The worth of holding the ``known`` cards and some others, just drawn, in ``view``."""
        points = energy = 0.0
        before, share = None, 1.0
        for card in known:  # a hand is sorted, so copies lie together
            price, units = self._prices.get(card.id) or self._price(card)
            before, share = card, share * _SPARE_TRAINER if card is before and price == _TRAINER else 1.0
            points += share * price
            energy += units
        if drawn:
            price, units, _, evolutions = self._average or self._average_card()
            points += drawn * (price + _FRESH_CARD)
            if energy < 1:
                soon = _NEXT_TURN if view.energy_played or view.player != seat else 1
                points += soon * _TURNS_ENERGY * (1 - energy) * (1 - (1 - units) ** drawn)
            points += _BENCH_PLACE / (1 + len(view.sides[seat].bench)) ** 2 * self.chance_of_a_basic(drawn)
            points += _EVOLVING * (1 - (1 - evolutions) ** drawn)
            energy += drawn * units
        return float(points + _FIRST_ENERGY * (1 - _NEXT_ENERGY**energy) / (1 - _NEXT_ENERGY))

    def chance_of_a_basic(self, drawn: int) -> float:
        """The chance that one of so many drawn cards is a Basic Pokémon."""
        return 1 - (1 - (self._average or self._average_card())[2]) ** drawn

    def _price(self, card: Card) -> tuple[float, float]:
        """A card's worth in points, and how much of an Energy card it counts as."""
        price = units = 0.0
        if card.kind is Kind.ENERGY:
            units = self._usefulness(card)
        elif card.kind is not Kind.POKEMON:
            price = _TRAINER
        elif card.stage:
            price = _READY_EVOLUTION if card.evolves_from in self._in_play else _EVOLUTION
        else:
            price = _BASIC
        self._prices[card.id] = price, units
        return price, units

    def _usefulness(self, energy: Card) -> float:
        if not self._matchups.options["energy"]:
            return 0
        lacking = self._matchups.lacking
        for pokemon in self._team:
            card, provided = pokemon.acts_as.id, units_on(pokemon)
            if lacking(card, provided + units_of(energy)) != lacking(card, provided):
                return 1
        return _SPARE_ENERGY

    def _average_card(self) -> tuple[float, float, float, float]:
        """The mean price of the unseen cards, and the shares of Energy, Basics and usable Evolutions."""
        unseen = Counter(self._view.deck_list.counts if self._view.deck_list else {})
        unseen.subtract([*self._view.hand, *self._discard])
        for pokemon in self._team:
            unseen.subtract([pokemon.card, *pokemon.beneath, *pokemon.energy])
        cards = [(card, count) for card, count in unseen.items() if count > 0]
        size = sum([count for _, count in cards]) or 1
        self._average = (
            sum([self._price(card)[0] * count for card, count in cards]) / size,
            sum([self._price(card)[1] * count for card, count in cards]) / size,
            sum([count for card, count in cards if card.is_basic_pokemon]) / size,
            sum([count for card, count in cards if card.evolves_from in self._in_play]) / size,
        )
        return self._average
