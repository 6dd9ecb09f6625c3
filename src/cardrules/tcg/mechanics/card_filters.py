"""Words for kinds of card."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Final

from attrs import evolve, field

from cardrules.core.building import light_frozen
from cardrules.core.messages import listed
from cardrules.tcg.model import in_force
from cardrules.tcg.model.bases import Term
from cardrules.tcg.model.cards import Card, as_names, as_type_or_none
from cardrules.tcg.model.enums import (
    ANY_ENERGY,
    ENERGY,
    LETTER_OF,
    POKEMON,
    STADIUM,
    TRAINER,
    Kind,
    Subtype,
    Type,
)
from cardrules.tcg.model.places import AttachedEnergy, CardId, Spot
from cardrules.tcg.model.state import Scope, State

_MOST_KINDS_KEPT: Final = 512


@light_frozen
class Cards(Term):
    """A kind of card. Stadiums are Trainers, and Babies are Basic.

    ``a | b`` is a card of either kind, and ``a - b`` is one of the first kind but not of the second.

    Attributes:
        kind: Pokémon, Trainer, stadium or Energy.
        basic: Only a Basic Pokémon or basic Energy.
        type: The type of a Pokémon, or one that an Energy card provides.
        names: The names that it may have.
        name_part: A word that its name must contain, such as ``"Dark"`` or ``"Brock"``.
        baby: Only a Baby Pokémon.
        evolution: Only an Evolution card.
        special: Only Energy that is not basic.
        subtype: Only a Tool, a Supporter or a Technical Machine.
        evolves_from: The name of its earlier stage.
        noted_type: Only the type that ``ChooseType`` or ``NoteType`` last gave.
    """

    kind: Kind | None = None
    basic: bool = field(default=False, kw_only=True)
    type: Type | None = field(default=None, converter=as_type_or_none, kw_only=True)
    names: tuple[str, ...] = field(default=(), converter=as_names, kw_only=True)
    name_part: str | None = field(default=None, kw_only=True)
    baby: bool = field(default=False, kw_only=True)
    evolution: bool = field(default=False, kw_only=True)
    special: bool = field(default=False, kw_only=True)
    subtype: Subtype | None = field(default=None, kw_only=True)
    evolves_from: str | None = field(default=None, kw_only=True)
    noted_type: bool = field(default=False, kw_only=True)
    besides: "tuple[Cards, ...]" = field(default=(), kw_only=True)
    but_not: "tuple[Cards, ...]" = field(default=(), kw_only=True)
    _narrowed: bool = field(init=False, eq=False, repr=False)
    _any: bool = field(init=False, eq=False, repr=False)

    @_narrowed.default
    def _has_more_than_kind_and_type(self) -> bool:
        by_name = self.names or self.name_part is not None or self.evolves_from is not None
        return bool(by_name or self.baby or self.evolution or self.special or self.subtype or self.but_not)

    @_any.default
    def _is_not_narrowed_at_all(self) -> bool:
        return not (self.kind or self.basic or self.type or self.noted_type or self.besides or self._narrowed)

    def __or__(self, other: "Cards") -> "Cards":
        return evolve(self, besides=(*self.besides, other))

    def __sub__(self, other: "Cards") -> "Cards":
        return evolve(
            self, besides=tuple([each - other for each in self.besides]), but_not=(*self.but_not, other)
        )

    def match(self, card: Card) -> bool:
        """Whether a card is of this kind."""
        kind = self.kind
        if (
            (card.kind is kind or kind is None or (kind is TRAINER and card.kind is STADIUM))
            and (not self.basic or card.basic_energy or (card.kind is POKEMON and not card.stage))
            and (self.type is None or card.type is self.type or self.type in card.provides)
            and (not self._narrowed or self._fits(card))
        ):
            return True
        for other in self.besides:  # noqa: SIM110 - a generator costs more than these checks do
            if other.match(card):
                return True
        return False

    def _fits(self, card: Card) -> bool:
        return (
            (not self.names or card.name in self.names)
            and (self.name_part is None or self.name_part in card.name)
            and (not self.baby or card.baby)
            and (not self.evolution or card.stage > 0)
            and (not self.special or (card.kind is ENERGY and not card.basic_energy))
            and (self.subtype is None or card.subtype is self.subtype)
            and (self.evolves_from is None or card.evolves_from == self.evolves_from)
            and not (self.but_not and any(other.match(card) for other in self.but_not))
        )

    def among(self, state: State, scope: Scope, pile: Iterable[CardId]) -> Iterator[CardId]:
        """The cards of a pile that are of this kind."""
        if self._any:
            return iter(pile)
        kind, known = self.within(scope) if self.noted_type else self, state.book.verdicts
        if (verdicts := known.get(id(kind))) is None:
            if len(known) >= _MOST_KINDS_KEPT:
                known.clear()
            verdicts = known[id(kind)] = _Verdicts(kind, state.book.cards)
        return filter(verdicts.__getitem__, pile)

    def match_attached(self, state: State, spot: Spot, attached: AttachedEnergy) -> bool:
        """Whether an Energy card in play is of this kind. Its type is whatever it provides there."""
        card = state.book.cards[attached[0]]
        return (
            self.kind in (None, ENERGY)
            and (not self.basic or card.basic_energy)
            and (not self.special or not card.basic_energy)
            and (not self.names or card.name in self.names)
            and (self.type is None or provides_type(state, spot, attached, self.type))
            and not (
                self.but_not and any(other.match_attached(state, spot, attached) for other in self.but_not)
            )
        ) or bool(self.besides and any(other.match_attached(state, spot, attached) for other in self.besides))

    def within(self, scope: Scope) -> "Cards":
        """The same kind, with a noted type filled in."""
        return evolve(self, type=scope.notes.type, noted_type=False) if self.noted_type else self

    def describe(self) -> str:
        kinds = listed([self._describe_one(), *(other.describe() for other in self.besides)], "or")
        return kinds + "".join(f" (other than any {other.describe()})" for other in self.but_not)

    def _describe_one(self) -> str:
        if self.names:
            return f"{listed(self.names, 'or')} card"
        words = []
        if (self.basic and not self.baby) or self.special:
            words.append("special" if self.special else "Basic" if self.kind is POKEMON else "basic")
        if self.baby:
            words.append("Baby")
        if self.name_part or self.evolves_from:
            words.append(f'"{self.name_part}"' if self.name_part else f"{self.evolves_from}")
        if self.type or self.noted_type:
            words.append(self.type or "matching")
        if self.evolution or self.evolves_from:
            words.append("Evolution")
        elif noun := self.subtype or self.kind:
            words.append("Pokémon" if noun is POKEMON else noun.replace("_", " ").title())
        return " ".join([*words, "card"])

    def counted(self, count: int) -> str:
        """``1 Trainer card``, ``2 Trainer cards``."""
        return f"{count} {self.describe() if count == 1 else self.plural()}"

    def plural(self) -> str:
        return self.describe().replace("card", "cards").replace("other than any", "other than")


class _Verdicts(dict[CardId, bool]):
    """Whether each card is of one kind. It holds the kind, so that no other can take over its ``id``."""

    def __init__(self, kind: Cards, cards: Mapping[CardId, Card]) -> None:
        self.kind, self.cards = kind, cards

    def __missing__(self, card: CardId) -> bool:
        verdict = self[card] = self.kind.match(self.cards[card])
        return verdict


def provides_type(state: State, spot: Spot, attached: AttachedEnergy, type_: Type) -> bool:
    letter = LETTER_OF[type_]
    units = "".join(in_force.provided_by(state, spot, attached))
    return letter in units or ANY_ENERGY in units


ANY_CARD: Final = Cards()
POKEMON_CARD: Final = Cards(POKEMON)
BASIC_POKEMON: Final = Cards(POKEMON, basic=True)
EVOLUTION_CARD: Final = Cards(POKEMON, evolution=True)
TRAINER_CARD: Final = Cards(TRAINER)
STADIUM_CARD: Final = Cards(STADIUM)
SUPPORTER_CARD: Final = Cards(TRAINER, subtype=Subtype.SUPPORTER)
TOOL_CARD: Final = Cards(TRAINER, subtype=Subtype.TOOL)
ENERGY_CARD: Final = Cards(ENERGY)
BASIC_ENERGY: Final = Cards(ENERGY, basic=True)
SPECIAL_ENERGY: Final = Cards(ENERGY, special=True)


def energy_card(type: str) -> Cards:
    """An Energy card of one type. In play, that is any card that provides the type."""
    return Cards(ENERGY, type=type)
