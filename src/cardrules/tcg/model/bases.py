"""The bases of the card vocabulary: one-time effects, and rules that stand."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, SupportsIndex, TypeAlias, Union

import attrs
from attrs import frozen

from cardrules.core.building import builder, light_frozen
from cardrules.core.errors import CardDefinitionError
from cardrules.core.messages import brief
from cardrules.core.values import Action
from cardrules.tcg.model.enums import Cause, Type
from cardrules.tcg.model.places import Spot
from cardrules.tcg.model.points import Points, Stat

if TYPE_CHECKING:
    from cardrules.tcg.model.cards import Attack, Card
    from cardrules.tcg.model.state import Scope, State
    from cardrules.tcg.model.table import Table


class Term:
    """A word of the vocabulary: a frozen attrs value, which a save names by its class."""

    __slots__ = ()

    #: Classes of your own that this term creates as it runs, so that a save may name them too.
    uses: ClassVar[tuple[type["Term"], ...]] = ()

    # The option without which it can do nothing, and the only parts of a card where it works.
    _lives_on: ClassVar[str | None] = None
    _homes: ClassVar[tuple[Cause, ...]] = ()
    # Whether it asks for a pick among all the Pokémon of the game, and not only those in the decks.
    _offers_every_pokemon: ClassVar[bool] = False

    def describe(self) -> str:
        """What it does, as a clause in lower case."""
        raise NotImplementedError

    def problems(self) -> Iterable[str]:
        """What makes no sense in it, beyond fields of the wrong type and negative numbers."""
        return ()


class Effect(Term):
    """One instruction. Subclass it as a frozen attrs class, and write ``run`` and ``describe``."""

    __slots__ = ()
    # Whether its text starts with a verb, and so can follow "you may".
    _imperative: ClassVar[bool] = True

    def _governs(self) -> bool:
        """Whether its text ends in a condition or a loop, which the next instruction would seem part of."""
        return False

    def run(self, table: "Table") -> None:
        """Changes the table, or pushes the instructions that will."""
        raise NotImplementedError

    def possible(self, state: "State", scope: "Scope") -> bool:
        """False if the player can tell that it would do nothing. It must not look at cards they cannot."""
        return True

    def payable(self, state: "State", scope: "Scope") -> bool:
        """Whether it can be done in full, as a cost must be."""
        return self.possible(state, scope)


@light_frozen
class FixedEffect(Effect):
    """An instruction with no fields.

    A word that adds no field to its base needs only empty ``__slots__``. Decorating it would slow the import.
    """


@light_frozen
class Question:
    """A choice that an effect waits for.

    Attributes:
        seat: Who answers: a player, or ``CHANCE``.
        topic: A stable word for what is asked, such as ``"promote"`` or ``"search"``.
        prompt: The question in a sentence.
        options: The answers. A view holds them only for the seat that answers.
    """

    seat: int
    topic: str
    prompt: str
    options: tuple[Action, ...]


ask = builder(Question)


class Choice(Effect):
    """An instruction that asks a question. Write ``question``, ``answer`` and ``describe``."""

    __slots__ = ()

    #: Whether the player looks through their deck while the question is open.
    searches: ClassVar[bool] = False

    def question(self, state: "State") -> Question | None:
        """What to ask, or ``None`` to move on. Only what both players know may decide between the two."""
        raise NotImplementedError

    def answer(self, table: "Table", action: Any) -> None:
        """Acts on the option that was picked."""
        raise NotImplementedError

    def weights(self, state: "State", options: Sequence[Action]) -> Sequence[int]:
        """For a question to ``CHANCE``: how many ways there are to get each option."""
        return [1] * len(options)

    def run(self, table: "Table") -> None:
        question = self.question(table)
        if question is not None:
            table.pause(self, question)


@frozen
class Rule(Term):
    """A rule that stands: an always-on Power, a stadium, or a lasting effect on one Pokémon.

    The engine asks every rule in force the questions below, and each default changes nothing.
    The *holder* is the Pokémon that has the Power or the effect. Every Pokémon holds the stadium's rule.
    """

    #: No attack does anything to the holder.
    blocks_attacks: ClassVar[bool] = False
    #: A coin decides whether an attack does anything to the holder.
    dodges: ClassVar[bool] = False
    #: The holder gets no special condition.
    blocks_conditions: ClassVar[bool] = False
    #: The holder cannot retreat.
    blocks_retreat: ClassVar[bool] = False
    #: The holder's attacks work only on heads.
    hampers: ClassVar[bool] = False
    #: As a Power: no other kind of Power works.
    silences_powers: ClassVar[bool] = False
    #: As a Power: while Active, the holder is a copy of the opposing Active.
    transforms: ClassVar[bool] = False
    #: As a Power or stadium: nobody may play an Evolution card.
    blocks_evolution: ClassVar[bool] = False
    #: As a Power: its owner sees the opposing hand.
    reveals_hand: ClassVar[bool] = False
    #: As a Power or stadium: coloured Energy that the opponent discards from play returns to the hand.
    saves_energy: ClassVar[bool] = False

    # Whether it acts through the index of clauses, and not through the hooks below.
    _indexed: ClassVar[bool] = False
    #: Whether ``after_damage`` also hears of counters that are placed or moved.
    _hears_counters: ClassVar[bool] = True
    # Its points in the index. One with hooks is handed to its holder at ``Stat.RULES``.
    _filed_under: ClassVar[Points] = {Stat.RULES: None}

    def _parts(self) -> "tuple[Rule, ...]":
        return (self,)

    def describe(self) -> str:
        """What it does, as a clause that calls its holder "this Pokémon"."""
        return "nothing changes"

    def about(self, holder: str) -> str:
        return self.describe().replace("this Pokémon", holder)

    def base_damage(self, attack: str, damage: int) -> int:
        """The damage of the holder's attack, before Weakness."""
        return damage

    def resisted(self, points: int) -> int:
        """How many points the holder's Resistance takes off."""
        return points

    def damage_given(self, state: "State", holder: Spot, target: Spot, damage: int) -> int:
        """The damage of the holder's attack, after Weakness and Resistance."""
        return damage

    def damage_taken(self, damage: int) -> int:
        """The damage that an attack does to the holder, last of all."""
        return damage

    def after_damage(self, table: "Table", holder: Spot) -> None:
        """Reacts to damage that an opposing Pokémon's attack or Power has just put on the holder."""

    def forbids(self, attack: "Attack") -> bool:
        """Whether the holder is barred from this attack."""
        return False

    def retreat_change(self, card: "Card") -> int:
        """What it adds to the holder's retreat cost."""
        return 0

    def retreat_aid(self) -> int:
        """As the Power of a Benched Pokémon: what it takes off the Active's retreat cost."""
        return 0

    def type(self, type_: Type | None) -> Type | None:
        """The holder's type."""
        return type_

    def weakness(self, type_: Type | None) -> Type | None:
        """The holder's Weakness."""
        return type_

    def resistance(self, type_: Type | None) -> Type | None:
        """The holder's Resistance."""
        return type_

    def energy(self, units: str) -> str:
        """What the holder's Energy provides, one letter for each unit."""
        return units

    def bench_limit(self, limit: int) -> int:
        """As a stadium: how many Pokémon a Bench holds, five at most."""
        return limit

    def surcharge(self, card: "Card") -> int:
        """As a stadium: how many cards a player must discard to play this Trainer."""
        return 0

    def on_benched(self) -> tuple[Effect, ...]:
        """As a stadium: what happens to ``CHOSEN``, a Pokémon just benched from the hand."""
        return ()

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        # The engine knows ``NO_RULE`` by its identity, so it must come out of a pickle as itself.
        return "NO_RULE" if self is NO_RULE else object.__reduce_ex__(self, protocol)


NO_RULE = Rule()
Effects: TypeAlias = Union[Effect, Sequence["Effects"]]  # noqa: UP007 - it refers to itself


def as_effects(effects: Effects) -> tuple[Effect, ...]:
    """One instruction or nested sequences of them, as a flat tuple."""
    if isinstance(effects, Effect):
        return (effects,)
    if not isinstance(effects, tuple | list):
        raise CardDefinitionError(f"Expected an instruction or a tuple of them, not {brief(effects)}.")
    return tuple([effect for part in effects for effect in as_effects(part)])


def any_possible(effects: tuple[Effect, ...], state: "State", scope: "Scope") -> bool:
    for effect in effects:  # noqa: SIM110 - a generator costs more than these checks do
        if effect.possible(state, scope):
            return True
    return False


def narrate(effects: Iterable[Effect]) -> str:
    """Instructions as one clause."""
    text, joint = "", ""
    for effect in effects:
        text += joint + effect.describe()
        joint = "; then " if effect._governs() else ", then "
    return text


def inside(value: object) -> Iterable[object]:
    """The values one level down in a definition."""
    if isinstance(value, tuple | frozenset):
        return value
    fields = attrs.fields(kind) if attrs.has(kind := type(value)) else ()
    return [getattr(value, field.name) for field in fields if field.init]


def walk(value: object) -> Iterator[object]:
    """A definition and every value inside it."""
    yield value
    for part in inside(value):
        yield from walk(part)


class Test(Term):
    """Something that is so or not so: a requirement, or the condition of an ``If``.

    Tests combine with ``&`` (and), ``|`` (or) and ``~`` (not).
    """

    __slots__ = ()
    __test__ = False  # pytest would try to collect it

    def holds(self, state: "State", scope: "Scope") -> bool:
        """Whether it is so now. Only what both players know may decide."""
        raise NotImplementedError

    def _least_damage(self) -> int:
        """The damage that ``SELF`` needs for it to hold, if that is known. It only saves work."""
        return 0

    def claim(self) -> str:
        """What must be so, as a clause."""
        return self.describe()

    def denial(self) -> str:
        """The opposite of ``claim``."""
        return f"it is not so that {self.claim()}"

    def __and__(self, other: "Test") -> "Test":
        return Both(self, other)

    def __or__(self, other: "Test") -> "Test":
        return Either(self, other)

    def __invert__(self) -> "Test":
        return Not(self)


@light_frozen
class Both(Test):
    first: Test
    second: Test

    def holds(self, state: "State", scope: "Scope") -> bool:
        return self.first.holds(state, scope) and self.second.holds(state, scope)

    def describe(self) -> str:
        return f"{self.first.claim()} and {self.second.claim()}"


@light_frozen
class Either(Test):
    first: Test
    second: Test

    def holds(self, state: "State", scope: "Scope") -> bool:
        return self.first.holds(state, scope) or self.second.holds(state, scope)

    def describe(self) -> str:
        return f"either {self.first.claim().removeprefix('either ')} or {self.second.claim()}"

    def denial(self) -> str:
        return f"{self.first.denial()} and {self.second.denial()}"


@light_frozen
class Not(Test):
    test: Test

    def holds(self, state: "State", scope: "Scope") -> bool:
        return not self.test.holds(state, scope)

    def describe(self) -> str:
        return self.test.denial()

    def denial(self) -> str:
        return self.test.claim()
