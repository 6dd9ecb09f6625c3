"""The general rules: modify a figure, forbid a deed, react to a moment, and hand a rule to others."""

from collections.abc import Iterable
from typing import Any, ClassVar, Final

from attrs import field, frozen

from cardrules.core.building import light_frozen
from cardrules.core.messages import listed
from cardrules.tcg.effects.amounts import COUNT
from cardrules.tcg.effects.control import If
from cardrules.tcg.effects.rules import wording
from cardrules.tcg.effects.rules.changes import Change, SetTo
from cardrules.tcg.mechanics.card_filters import Cards
from cardrules.tcg.mechanics.targets import SELF, Is, Target
from cardrules.tcg.model.bases import Effect, Rule, Term, Test, as_effects, narrate
from cardrules.tcg.model.cards import Power
from cardrules.tcg.model.clauses import Clause, Occasion, owner_of, scope_of, seen_by
from cardrules.tcg.model.enums import BY_ATTACK, OPPONENT, YOU, Cause, Condition, PowerKind, Who
from cardrules.tcg.model.points import Deed, Moment, Point, Points, Stat
from cardrules.tcg.model.state import Standing, State


@light_frozen
class Source(Term):
    """A kind of cause, for a rule's ``by``: some ``causes``, whose they are, and their ``name``."""

    causes: tuple[Cause, ...] = ()
    who: Who | None = None
    name: str | None = None

    def matches(self, state: State, you: int) -> bool:
        return (
            (not self.causes or state.scope.cause in self.causes)
            and (self.who is None or (state.effect_owner == you) is (self.who is YOU))
            and (self.name is None or state.scope.name == self.name)
        )

    def describe(self) -> str:
        whose = {YOU: "your ", OPPONENT: "opposing ", None: ""}[self.who]
        kinds = listed([wording.CAUSES[cause] for cause in self.causes], "or")
        return whose + (self.name or kinds or "any effect")


ANYTHING: Final = Source()
ATTACKS: Final = Source((BY_ATTACK,))
THEIR_ATTACKS: Final = Source((BY_ATTACK,), OPPONENT)


def attack_named(name: str) -> Source:
    """Name one attack as the cause, for a rule's ``by``."""
    return Source((BY_ATTACK,), name=name)


_OF_THIS_CARD: Final = (Moment.PLAYED, Moment.DISCARDED)
_ATTACKS_BY_DEFAULT: Final = frozenset(
    (
        *(Stat.EARLY_DAMAGE, Stat.DAMAGE_DEALT, Stat.DAMAGE_TAKEN, Deed.BE_AFFECTED),
        *(Moment.WOULD_DEAL_DAMAGE, Moment.WOULD_BE_DAMAGED, Moment.JUST_DAMAGED, Moment.DAMAGED),
    )
)


@frozen(kw_only=True)
class General(Clause):
    """What ``Modify``, ``Forbid``, ``When`` and ``Grant`` share. ``Modify`` explains the fields."""

    on: Target | None = None
    while_: Test | None = None
    who: Who | None = None
    by: Source | None = None
    card: Cards | None = None
    condition: Condition | None = None
    once: bool = False
    _filed_under: Points = field(init=False, eq=False, repr=False)  # type: ignore[misc]

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_filed_under", {self.point(): None})

    def stacks(self) -> bool:
        return not self.once

    def reaches_others(self) -> bool:
        return self.on is not None

    def is_conditional(self) -> bool:
        return self.while_ is not None

    def works_on_bench(self) -> bool:
        return self.while_ != SELF.that(Is.ACTIVE)

    def applies(self, state: State, standing: Standing, occasion: Occasion, figure: object) -> bool:
        seat, subject, _, card, condition = occasion
        you, point = owner_of(standing, occasion), standing.point
        if self.who is not None and (seat == you) is not (self.who is YOU):
            return False
        by = ATTACKS if self.by is None and point in _ATTACKS_BY_DEFAULT else self.by
        if by is not None and not by.matches(state, you):
            return False
        if self.condition is not None and self.condition != condition:
            return False
        if self.card is not None and not (card and self.card.match(state.book.cards[card])):
            return False
        if self.on is None and self.while_ is None:
            return True
        seen, scope = seen_by(state, you, point), scope_of(state, standing, occasion, figure)
        if self.on is not None and subject not in self.on.spots(seen, scope):
            return False
        return self.while_ is None or self.while_.holds(seen, scope)

    def problems(self) -> Iterable[str]:
        if self.on is not None and "{pokemon}" not in wording.PHRASES[self.point()]:
            yield f"{self.point().name} is about a player, so it takes who= and not on="

    def _phrase(self) -> str:
        """The point in words, with its Pokémon, player, card and cause filled in."""
        point = self.point()
        by = ATTACKS if self.by is None and point in _ATTACKS_BY_DEFAULT else self.by
        pokemon = self.on.describe("any") if self.on else "this Pokémon"
        if self.who is not None:
            pokemon += " (yours only)" if self.who is YOU else " (the opponent's only)"
        phrase = wording.PHRASES[point].format(
            pokemon=pokemon,
            player="the players" if isinstance(point, Deed) and not self.who else wording.PLAYERS[self.who],
            turn=wording.TURNS[self.who],
            card=self.card.describe() if self.card else wording.CARDS.get(point, "Energy card"),
            condition=self.condition.title() if self.condition else "affected by a special condition",
        )
        if point is Moment.ENERGY_ATTACHED and by == Source((Cause.RULE,)):
            return f"{phrase} as the turn's own attachment"
        link = wording.LINKS.get(point, "through")
        return phrase if by is None or by == ANYTHING else f"{phrase} {link} {by.describe()}"

    def _qualified(self, clause: str) -> str:
        text = clause if self.while_ is None else f"while {self.while_.claim()}, {clause}"
        return f"{text} (a second copy adds nothing)" if self.once else text


@light_frozen
class Modify(General):
    """Changes a figure, such as a retreat cost or some damage, for as long as the rule is in force.

    Inside the rule, "you" is the owner of the Pokémon that holds it, which is ``SELF``. The Pokémon whose
    figure is being worked out is ``CHOSEN``. In a stadium's rule, "you" is the player concerned.

    >>> from cardrules.tcg.effects import SELF, YOUR_ACTIVE, Add, Is, Modify, Stat
    >>> Modify(Stat.RETREAT_COST, Add(-1), on=YOUR_ACTIVE, while_=SELF.that(Is.BENCHED)).describe()
    'while this Pokémon is on the Bench, the retreat cost of your Active falls by 1'

    Attributes:
        stat: The figure.
        change: What happens to it, such as ``Add(10)``.
        on: The Pokémon that the rule is about. The default is its holder or, if it has none, all of them.
        while_: A test that must hold.
        who: The player that the rule is about, or whose turn it must be. The default is either.
        by: What the cause must be. For damage and ``Deed.BE_AFFECTED``, the default is any attack.
        card: The kind of card that must be involved.
        condition: The special condition that must be involved.
        once: Whether a second copy of the rule adds nothing.
    """

    stat: Stat
    change: Change

    def point(self) -> Point:
        return self.stat

    def rank(self, cause: Cause) -> int:
        if self.stat is Stat.RETREAT_COST:  # a cost that is set overrides one that is raised
            return int(isinstance(self.change, SetTo))
        return Clause.rank(self, cause)

    def changed(self, figure: Any, state: State, standing: Standing, occasion: Occasion) -> Any:
        seen = seen_by(state, owner_of(standing, occasion), self.stat)
        return self.change.apply(figure, seen, scope_of(state, standing, occasion, figure))

    def problems(self) -> Iterable[str]:
        yield from General.problems(self)
        if self.stat not in self.change.stats:
            yield f"{type(self.change).__name__} cannot change Stat.{self.stat.name}"

    def describe(self) -> str:
        if isinstance(self.change, SetTo) and (said := wording.SETTINGS.get((self.stat, self.change.amount))):
            pokemon = self.on.describe() if self.on else "this Pokémon"
            return self._qualified(
                said.format(pokemon=pokemon) + (f" in {self.by.describe()}" if self.by else "")
            )
        text = self._qualified(
            f"{self._phrase()} {self.change.describe()}{wording.STAGES.get(self.stat, '')}"
        )
        return text.replace(COUNT.describe(), "the damage") if self.stat in wording.STAGES else text


@light_frozen
class Forbid(General):
    """Forbids a Pokémon or a player to do something.

    It takes the keywords of ``Modify``. With ``Deed.USE_POWER``, ``powers`` narrows it to some kinds of
    Power.

    >>> from cardrules.tcg.effects import OPPONENT, Deed, Forbid
    >>> Forbid(Deed.PLAY_TRAINER, who=OPPONENT).describe()
    'the opponent may play no Trainer card'
    """

    deed: Deed
    powers: tuple[PowerKind, ...] = field(default=(), kw_only=True)

    def point(self) -> Point:
        return self.deed

    def applies(self, state: State, standing: Standing, occasion: Occasion, figure: object) -> bool:
        if self.powers and not (isinstance(figure, Power) and figure.kind in self.powers):
            return False
        return General.applies(self, state, standing, occasion, figure)

    def describe(self) -> str:
        phrase = self._phrase()
        return self._qualified(
            phrase.replace("Power", listed(self.powers, "or"), 1) if self.powers else phrase
        )


@light_frozen
class When(General):
    """Runs instructions for its owner whenever something happens, in either player's turn.

    It takes the keywords of ``Modify``.

    >>> from cardrules.tcg.effects import ATTACKER, Flip, Moment, PutDamage, When
    >>> When(Moment.DAMAGED, Flip(heads=PutDamage(ATTACKER, 10))).describe()
    'when this Pokémon is damaged by attacks, flip a coin (on heads, place 10 damage on the attacker)'
    """

    moment: Moment
    then: tuple[Effect, ...] = field(converter=as_effects)

    def point(self) -> Point:
        return self.moment

    def applies(self, state: State, standing: Standing, occasion: Occasion, figure: object) -> bool:
        if self.moment in _OF_THIS_CARD and (occasion.subject, occasion.card) != (
            standing.holder,
            standing.card,
        ):
            return False
        return General.applies(self, state, standing, occasion, figure)

    def rank(self, cause: Cause) -> int:
        # Between turns a Tool acts last, so that it can answer whatever else has happened.
        return Clause.rank(self, cause) * (-1 if self.moment is Moment.BETWEEN_TURNS else 1)

    def reaction(self) -> tuple[Effect, ...]:
        return self.then

    def least_damage(self) -> int:
        match self.then:
            case (If(test=test, otherwise=()),):
                return test._least_damage()
        return self.while_._least_damage() if self.while_ else 0

    def problems(self) -> Iterable[str]:
        yield from General.problems(self)
        if not self.then:
            yield "its When has nothing to run"

    def describe(self) -> str:
        provided = f", if {self.while_.claim()}" if self.while_ else ""
        once = " (a second copy adds nothing)" if self.once else ""
        text = f"{self._phrase()}{provided}, {narrate(self.then)}{once}"
        if self.moment is Moment.RETREATING:
            return text.replace("that is cancelled", "it pays nothing and cannot retreat this turn")
        # A lone instruction has noted no number of its own, so it means the damage that set the rule off.
        if self.moment is Moment.DAMAGED and ", then " not in text:
            return text.replace(COUNT.describe(), "the damage taken")
        return text


@light_frozen
class Grant(General):
    """Gives a named rule such as ``Untouchable()`` to other Pokémon, or makes it depend on a test.

    It takes the keywords of ``Modify``.
    """

    rule: Rule

    def point(self) -> Point:
        return Stat.RULES

    def changed(self, figure: Any, state: State, standing: Standing, occasion: Occasion) -> Any:
        return (*figure, self.rule)

    def problems(self) -> Iterable[str]:
        if self.rule._indexed:
            yield f"{type(self.rule).__name__} takes on= and while_= itself, and needs no Grant"

    def describe(self) -> str:
        return self._qualified(self.rule.about(self.on.describe()) if self.on else self.rule.describe())


@frozen(init=False)
class AllOf(Rule):
    """Joins several rules into one."""

    rules: tuple[Rule, ...]
    _filed_under: Points = field(init=False, eq=False, repr=False)  # type: ignore[misc]

    _indexed: ClassVar[bool] = True

    @_filed_under.default
    def _points_of_its_parts(self) -> Points:
        return {point: None for rule in self.rules if isinstance(rule, Rule) for point in rule._filed_under}

    def __init__(self, *parts: Rule, rules: Iterable[Rule] = ()) -> None:
        self.__attrs_init__((*parts, *rules))

    def _parts(self) -> tuple[Rule, ...]:
        return tuple([part for rule in self.rules for part in rule._parts()])

    def describe(self) -> str:
        return "; and ".join(rule.describe() for rule in self.rules)


@light_frozen
class Marker(Rule):
    """A counter that does nothing by itself. ``Target.marked`` finds it by the name of what left it."""

    name: str

    def describe(self) -> str:
        return f"this Pokémon has a {self.name} marker"
