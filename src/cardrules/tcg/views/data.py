"""What one seat, or a spectator, may know."""

from enum import Enum
from functools import lru_cache
from typing import Any, ClassVar, Final

from attrs import field, fields, has

from cardrules.core.building import light_frozen
from cardrules.core.values import Outcome
from cardrules.tcg.decks.deck import Deck
from cardrules.tcg.model.bases import Effect, Question
from cardrules.tcg.model.cards import Card
from cardrules.tcg.model.costs import Units
from cardrules.tcg.model.enums import ANY_ENERGY, TYPE_OF, Condition, Phase, Type, Until
from cardrules.tcg.model.options import Options
from cardrules.tcg.model.places import Pile
from cardrules.tcg.model.rulebook import Rulebook
from cardrules.tcg.model.state import Frame, Mark, Pokemon, Scope

#: Takes the place of an opposing face-down card in a Pokémon's record.
UNSEEN: Final = "?"


@light_frozen
class EffectView:
    """A lasting effect.

    Attributes:
        name: The name of the attack, Power or card that caused it.
        text: What it does, in words.
        until: How long it lasts.
    """

    name: str
    text: str
    until: Until
    _mark: Mark | None = field(default=None, eq=False, repr=False)

    _data_properties: ClassVar[tuple[str, ...]] = ("rule", "last_turn")

    @property
    def rule(self) -> dict[str, Any]:
        """What it does, as JSON-ready data: the name of its class under ``"is"``, and that class's fields."""
        data: dict[str, Any] = _word_as_data(self._mark.rule) if self._mark else {}
        return data

    @property
    def last_turn(self) -> int | None:
        """The turn at whose end it runs out; ``None`` if it waits for something else."""
        return self._mark.last_turn if self._mark else None


def _word_as_data(value: object) -> Any:
    if isinstance(value, Enum):
        return _word_as_data(value.value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Card):
        return value.id
    if isinstance(value, tuple | frozenset):
        items = sorted(value, key=repr) if isinstance(value, frozenset) else value
        return [_word_as_data(item) for item in items]
    if has(kind := type(value)):
        names = [each.name for each in fields(kind) if each.init]
        return {"is": kind.__name__} | {name: _word_as_data(getattr(value, name)) for name in names}
    return str(value)


@light_frozen
class PokemonView:
    """A Pokémon in play. All of it is public, but for the card that lies face down.

    Attributes:
        card: Its top card. For a card that lies face down, it is a blank with the id ``"face-down"``.
        acts_as: The card whose attacks and figures it has now: its own, unless it has transformed.
        hp: Its Hit Points as they stand now, before damage.
        damage: The damage that it has taken, in points.
        type: Its type now.
        weakness: Its Weakness now; ``None`` in a game without Weakness.
        resistance: Its Resistance now; ``None`` in a game without Resistance.
        energy: The Energy cards on it.
        conditions: Its special conditions.
        beneath: Its earlier stages, the Basic first. Only its owner finds a face-down card here.
        trainers: The Trainers that lie on it.
        effects: The lasting effects that are in force on it, those of Trainers included.
        power_used: Whether it has used a Power this turn; under ``"each-per-game"``, at any time.
        is_new: Whether it was played or evolved this turn.
    """

    card: Card
    acts_as: Card
    hp: int
    damage: int
    type: Type | None
    weakness: Type | None
    resistance: Type | None
    energy: tuple[Card, ...]
    conditions: tuple[Condition, ...]
    beneath: tuple[Card, ...]
    trainers: tuple[Card, ...]
    effects: tuple[EffectView, ...]
    power_used: bool
    is_new: bool
    _record: Pokemon
    _units: Units  # its Energy in letters, where a rule may have changed it

    _data_properties: ClassVar[tuple[str, ...]] = ("provided", "poison")

    @property
    def provided(self) -> tuple[Type, ...]:
        """The Energy that its cards provide now, one type for each unit.

        Where any type will do, as after a Transform, these are the printed types. A card such as
        Rainbow Energy shows as Colorless.
        """
        units = self._units
        if units.count(ANY_ENERGY) == len(units):
            units = "".join([attached.units for attached in self._record.energy])
        return _types_of(tuple(units))

    @property
    def poison(self) -> int:
        """The damage that Poison does to it between turns."""
        return self._record.poison

    def __repr__(self) -> str:
        return f"<{self.card} {self.hp - self.damage}/{self.hp}>"


@lru_cache(maxsize=1024)
def _types_of(units: tuple[str, ...]) -> tuple[Type, ...]:
    return tuple([TYPE_OF.get(unit, Type.COLORLESS) for unit in units])


@light_frozen
class SideView:
    """One player's side of the table.

    Attributes:
        active: The Active Pokémon; ``None`` while there is none, or it lies face down.
        bench: The Benched Pokémon.
        face_down: How many Pokémon lie face down to this viewer, during set-up.
        discard: The discard pile, the newest card last.
        hand_size: How many cards are in the hand.
        deck_size: How many are in the deck.
        prizes_left: How many prizes this player has yet to take.
        known_hand: The cards of this hand that the other player knows. Empty for a spectator.
        known_top: The deck's top, as far as its order is fixed; ``None`` for a card the viewer has not seen.
        known_prizes: Each prize, or ``None`` if the viewer has not seen it.
        trainers_barred: Whether this player may play no Trainer on their current or coming turn.
        trainers: The Supporter that lies in play until the turn ends.
        effects: The lasting effects of this player's that no Pokémon holds. They call this player "you".
        set_aside: Each card that lies face down out of the game, or ``None`` if the viewer has not seen it.
    """

    active: PokemonView | None
    bench: tuple[PokemonView, ...]
    face_down: int
    discard: tuple[Card, ...]
    hand_size: int
    deck_size: int
    prizes_left: int
    known_hand: tuple[Card, ...]
    known_top: tuple[Card | None, ...]
    known_prizes: tuple[Card | None, ...]
    trainers_barred: bool
    trainers: tuple[Card, ...]
    effects: tuple[EffectView, ...]
    set_aside: tuple[Card | None, ...]
    _aside_seen: tuple[int, ...] = field(repr=False)
    _marks: tuple[Mark, ...] = field(repr=False)
    _shown: Pile = field(repr=False)
    _top_seen: tuple[int, ...] = field(repr=False)
    _prizes_seen: tuple[int, ...] = field(repr=False)


@light_frozen
class ViewData:
    """The fields of a view. ``View`` documents them, and adds the drawings."""

    seat: int | None
    to_act: tuple[int, ...]
    outcome: Outcome | None
    turn: int
    phase: Phase
    player: int
    hand: tuple[Card, ...]
    sides: tuple[SideView, SideView]
    stadium: Card | None
    stadium_owner: int | None
    question: Question | None
    in_progress: str | None
    resolving: Card | None
    searching: tuple[Card, ...] | None
    energy_played: bool
    retreats: int
    power_played: bool
    stadium_used: bool
    sudden_death: bool
    moves: int
    _deck_list: Deck | None
    _options: Options
    _book: Rulebook = field(eq=False)
    _stack: tuple[Effect, ...]
    _scope: Scope
    _reactions: tuple[bool, tuple[Frame, ...], tuple[Frame, ...]]  # out of turn, waiting, suspended

    @property
    def deck_list(self) -> Deck | None:
        """Every card that the viewer brought to the game."""
        return self._deck_list
