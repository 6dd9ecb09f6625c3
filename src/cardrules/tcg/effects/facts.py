"""Numbers and tests that read the table: its Pokémon, their Energy, and the piles."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from attrs import field, fields_dict

from cardrules.core.building import light_frozen
from cardrules.tcg.effects.amounts import Amount
from cardrules.tcg.mechanics.card_filters import ANY_CARD, ENERGY_CARD, Cards
from cardrules.tcg.mechanics.questions import seat_of, spare_cards
from cardrules.tcg.mechanics.targets import SELF, Target
from cardrules.tcg.model import in_force
from cardrules.tcg.model.bases import Test
from cardrules.tcg.model.cards import as_type_or_none
from cardrules.tcg.model.costs import can_pay, units_of
from cardrules.tcg.model.enums import (
    BY_ATTACK,
    COUNTER,
    DECK,
    DISCARD,
    HAND,
    LETTER_OF,
    PRIZES,
    YOU,
    Cause,
    Type,
    Who,
    Zone,
)
from cardrules.tcg.model.options import Options
from cardrules.tcg.model.state import Scope, State

PILE_NAMES = {
    HAND: "hand",
    DECK: "deck",
    DISCARD: "discard pile",
    PRIZES: "prizes",
    Zone.DECK_TOP: "deck's top",
}


@light_frozen
class Counters(Amount):
    """The whole damage counters on some Pokémon."""

    on: Target

    def value(self, state: State, scope: Scope) -> int:
        total = 0
        for spot in self.on.spots(state, scope):
            total += state.sides[spot[0]].team[spot[1]].damage // COUNTER
        return total

    def _damage_to_reach(self, number: int) -> int:
        return number * COUNTER if self.on == SELF else 0

    def unit(self) -> str:
        return f"damage counter on {self.on.describe('any')}"

    def describe(self) -> str:
        return f"the number of damage counters on {self.on.describe()}"


@light_frozen
class HpLeft(Amount):
    """The HP that some Pokémon have left."""

    of: Target

    def value(self, state: State, scope: Scope) -> int:
        return sum([max(0, in_force.hp_left(state, spot)) for spot in self.of.spots(state, scope)])

    def describe(self) -> str:
        return f"the HP left to {self.of.describe()}"


@light_frozen
class HowMany(Amount):
    """How many Pokémon a target has, such as ``HowMany(YOUR_BENCH)``."""

    of: Target

    def value(self, state: State, scope: Scope) -> int:
        return len(self.of.spots(state, scope))

    def unit(self) -> str:
        return self.of.describe("one")

    def describe(self) -> str:
        return self.of.describe("the number")


@light_frozen
class MaxHp(Amount):
    """The HP of some Pokémon, before damage."""

    of: Target

    def value(self, state: State, scope: Scope) -> int:
        return sum([in_force.max_hp(state, spot) for spot in self.of.spots(state, scope)])

    def describe(self) -> str:
        return f"the full HP of {self.of.describe()}"


@light_frozen
class RetreatCost(Amount):
    """The retreat cost of some Pokémon as it stands."""

    of: Target

    _lives_on: ClassVar[str | None] = "retreat_cost"

    def value(self, state: State, scope: Scope) -> int:
        return sum(
            in_force.retreat_cost(state, spot, in_force.acts_as(state, spot), in_force.rules_on(state, spot))
            for spot in self.of.spots(state, scope)
        )

    def unit(self) -> str:
        return f"Energy in {self.describe()}"

    def describe(self) -> str:
        return f"the retreat cost of {self.of.describe()}"


@light_frozen
class EnergyOn(Amount):
    """The units of Energy on some Pokémon, or with ``cards`` their Energy cards.

    ``type`` counts only Energy of one type, and ``only`` just that of some kind of card.
    """

    on: Target
    cards: bool = field(default=False, kw_only=True)
    type: Type | None = field(default=None, converter=as_type_or_none, kw_only=True)
    only: Cards = field(default=ENERGY_CARD, kw_only=True)

    _lives_on: ClassVar[str | None] = "energy"

    def value(self, state: State, scope: Scope) -> int:
        return sum(self._counts(state, scope))

    def holds(self, state: State, scope: Scope) -> bool:
        return any(self._counts(state, scope))

    def _counts(self, state: State, scope: Scope) -> Iterator[int]:
        """The parts of the sum."""
        only, letter = self.only.within(scope), self.type and LETTER_OF[self.type]
        for spot in self.on.spots(state, scope):
            if not (energy := state.sides[spot[0]].team[spot[1]].energy):
                continue
            if only is not ENERGY_CARD:
                energy = tuple([each for each in energy if only.match_attached(state, spot, each)])
            if self.cards and not letter:
                yield len(energy)
                continue
            rules = in_force.rules_on(state, spot)
            for attached in energy:
                units = in_force.provided_under(state, spot, attached, rules)
                count = units_of(units, letter) if letter else len(units)
                yield 1 if self.cards and count else count

    def _what(self) -> str:
        what = self.only.describe() if self.cards else self.only.describe().removesuffix(" card")
        return what.replace("Energy", f"{self.type} Energy") if self.type else what

    def unit(self) -> str:
        return f"{self._what()} on {self.on.describe('any')}"

    def claim(self) -> str:
        return f"{self.on.describe('one')} has any {self._what()}"

    def denial(self) -> str:
        return f"there is no {self.unit()}"

    def describe(self) -> str:
        what = self._what().replace("card", "cards")
        return f"the {'number' if self.cards else 'amount'} of {what} on {self.on.describe('all')}"


@light_frozen
class SpareEnergy(Amount):
    """The attacker's Energy of one type, or of any, that the attack's cost leaves over, up to ``most``."""

    type: Type | None = field(converter=as_type_or_none)
    most: int | None = None

    _lives_on: ClassVar[str | None] = "energy"
    _homes: ClassVar[tuple[Cause, ...]] = (BY_ATTACK,)

    def value(self, state: State, scope: Scope) -> int:
        if scope.me is None:
            return 0
        units = in_force.energy_of(state, scope.me, in_force.rules_on(state, scope.me))
        spare = len(units) - len(scope.cost)
        if self.type is not None:
            letter = LETTER_OF[self.type]
            spare = min(spare, units_of(units, letter) - scope.cost.count(letter))
            # A unit of several types may be needed for another colour of the cost.
            while (
                spare > 0 and can_pay(units, scope.cost) and not can_pay(units, scope.cost + letter * spare)
            ):
                spare -= 1
        return max(0, spare if self.most is None else min(self.most, spare))

    def unit(self) -> str:
        energy = f"spare {self.type} Energy" if self.type else "spare Energy"
        return energy if self.most is None else f"{energy} ({self.most} at most)"

    def describe(self) -> str:
        return f"the {self.unit()}"


@light_frozen
class CardsIn(Amount):
    """The number of cards of some kind in a player's hand, deck, discard pile or prizes.

    Only the size of a hidden pile is public. Count a kind of card in a hand only after ``RevealHand``,
    or in what a card ``needs``.
    """

    zone: Zone
    cards: Cards = ANY_CARD
    whose: Who = field(default=YOU, kw_only=True)

    def value(self, state: State, scope: Scope) -> int:
        side = state.sides[seat_of(state, self.whose)]
        if not self.cards._any:
            return len([*self.cards.among(state, scope, side.pile(self.zone))])
        if self.zone is HAND and self.whose is YOU:
            return spare_cards(state, scope)
        return side.deck_size if self.zone is DECK else len(side.pile(self.zone))

    def problems(self) -> Iterable[str]:
        if self.zone not in PILE_NAMES:
            yield f"CardsIn counts a pile, and Zone.{self.zone.name} is none"
        elif not self.cards._any and self.zone not in (HAND, DISCARD):
            yield f"CardsIn would give away what is hidden in the {PILE_NAMES[self.zone]}"

    def _pile(self) -> str:
        return f"{'your' if self.whose is YOU else 'the opposing'} {PILE_NAMES[self.zone]}"

    def unit(self) -> str:
        return f"{self.cards.describe()} in {self._pile()}"

    def claim(self) -> str:
        return f"there is at least 1 {self.unit()}"

    def denial(self) -> str:
        return f"there is no {self.unit()}"

    def describe(self) -> str:
        return f"the number of {self.cards.plural()} in {self._pile()}"


@light_frozen
class Moved(Amount):
    """How many of the cards that were just moved face up are of some kind.

    In a rule, it looks at the card that the rule was asked about.
    """

    cards: Cards

    def value(self, state: State, scope: Scope) -> int:
        return len([*self.cards.among(state, scope, scope.notes.cards)])

    def unit(self) -> str:
        return f"{self.cards.describe()} among them"

    def claim(self) -> str:
        return f"that includes any {self.cards.describe()}"

    def denial(self) -> str:
        return f"that includes no {self.cards.describe()}"

    def describe(self) -> str:
        return f"the number of {self.cards.plural()} among them"


@light_frozen
class BenchRoom(Amount):
    """The free places on a player's Bench. As a test, it holds while that Bench is not full."""

    whose: Who = YOU

    def value(self, state: State, scope: Scope) -> int:
        return max(0, in_force.bench_limit(state) + 1 - len(state.sides[seat_of(state, self.whose)].team))

    def _bench(self) -> str:
        return "your Bench" if self.whose is YOU else "the opposing Bench"

    def claim(self) -> str:
        return f"{self._bench()} has room"

    def denial(self) -> str:
        return f"{self._bench()} is full"

    def describe(self) -> str:
        return f"the number of free places on {self._bench()}"


@light_frozen
class OptionIs(Test):
    """Holds when an option of the game has this value, as for a card that has an erratum."""

    option: str
    value: str | bool

    def holds(self, state: State, scope: Scope) -> bool:
        return bool(getattr(state.book.options, self.option) == self.value)

    def problems(self) -> Iterable[str]:
        return () if self.option in fields_dict(Options) else (f"there is no option {self.option!r}",)

    def describe(self) -> str:
        return f"the game has {self.option}={self.value!r}"
