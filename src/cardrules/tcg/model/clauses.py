"""Rules that act at one decision point, and the standpoint from which each is read."""

from typing import Any, ClassVar, Final, NamedTuple

from cardrules.core.building import copier, light_frozen, writable
from cardrules.tcg.model.bases import Effect, Rule
from cardrules.tcg.model.enums import Cause, Condition
from cardrules.tcg.model.places import CardId, Spot
from cardrules.tcg.model.points import Moment, Point, Stat
from cardrules.tcg.model.state import NO_NOTES, Notes, Scope, Standing, State, make_scope

Clauses = tuple[Standing, ...]
#: ``None`` stands for clauses that have yet to be found.
RuleIndex = dict[Point, Clauses | None]


class Occasion(NamedTuple):
    """What the engine asks about: a ``subject`` Pokémon of this ``seat``, or the seat's player."""

    seat: int
    subject: Spot | None = None
    other: Spot | None = None  # the other party, such as the attacker
    card: CardId | None = None
    condition: Condition | None = None


_new: Final = tuple.__new__  # a named tuple's own constructor takes twice as long
#: The occasions that concern just one player.
OF_PLAYER: Final = (Occasion(0), Occasion(1))
_OTHER_NOTES: Final = NO_NOTES[Notes._fields.index("depth") + 1 :]


def about(spot: Spot, other: Spot | None = None, card: CardId | None = None) -> Occasion:
    return _new(Occasion, (spot[0], spot, other, card, None))


def about_player(seat: int, card: CardId) -> Occasion:
    return _new(Occasion, (seat, None, None, card, None))


#: Trainers act first and Powers last, as the rulebook orders them for damage.
_ORDER: Final = (Cause.TRAINER, Cause.STADIUM, Cause.ENERGY, Cause.RULE, Cause.ATTACK, Cause.POWER)


class Clause(Rule):
    """A rule that the index files under one decision point."""

    __slots__ = ()

    _indexed: ClassVar[bool] = True

    def point(self) -> Point:
        raise NotImplementedError

    def applies(self, state: State, standing: Standing, occasion: Occasion, figure: object) -> bool:
        """Asked only about a Pokémon that it reaches."""
        raise NotImplementedError

    def stacks(self) -> bool:
        """Whether a second copy adds anything."""
        return True

    def rank(self, cause: Cause) -> int:
        """Its place among the clauses of its point."""
        return _ORDER.index(cause)

    def changed(self, figure: Any, state: State, standing: Standing, occasion: Occasion) -> Any:
        """For a clause at a ``Stat``: the new figure."""
        return figure

    def reaction(self) -> tuple[Effect, ...]:
        """For a clause at a ``Moment``: what happens."""
        return ()

    def reaches_others(self) -> bool:
        """Whether it may be about any Pokémon but its holder."""
        return False

    def is_conditional(self) -> bool:
        """Whether a test decides if it applies. A test may read anything, even the card in question."""
        return True

    def works_on_bench(self) -> bool:
        """False if it is known never to apply while its holder is Benched."""
        return True

    def least_damage(self) -> int:
        """For a clause at a ``Moment``: the damage below which its holder is known not to react."""
        return 0


@light_frozen
class Held(Clause):
    """Hands a rule that has hooks to the Pokémon that holds it."""

    rule: Rule

    def point(self) -> Point:
        return Stat.RULES

    def applies(self, state: State, standing: Standing, occasion: Occasion, figure: object) -> bool:
        return True

    def changed(self, figure: Any, state: State, standing: Standing, occasion: Occasion) -> Any:
        return (*figure, self.rule)


def applying(state: State, standings: Clauses, occasion: Occasion, figure: object = 0) -> list[Standing]:
    """Those of some clauses that apply, with only the first of several that do not stack."""
    found: list[Standing] = []
    subject = occasion.subject
    for standing in standings:
        if (
            (subject is None or standing.sole_subject in (None, subject))
            and standing.clause.applies(state, standing, occasion, figure)
            and not (found and _repeats(standing, found))
        ):
            found.append(standing)
    return found


def _repeats(standing: Standing, earlier: list[Standing]) -> bool:
    name, clause = standing.name, standing.clause
    return not clause.stacks() and any(other.name == name and other.clause == clause for other in earlier)


def scope_of(state: State, standing: Standing, occasion: Occasion, figure: object) -> Scope:
    """The scope of a clause: ``SELF`` is its holder, and ``CHOSEN`` is the Pokémon in question."""
    _, subject, other, card, condition = occasion
    number, cards = figure if isinstance(figure, int) else 0, () if card is None else (card,)
    known = other, None, number, cards, None, condition, standing.card, state.scope.notes.depth + 1
    notes = _new(Notes, known + _OTHER_NOTES)
    me = subject if standing.seat is None else standing.holder
    cause, name, cost = standing.cause, standing.name, state.scope.cost
    return make_scope(cause, name, me, None, cost, subject, (), 0, 0, 0, (), (), notes)


def owner_of(standing: Standing, occasion: Occasion) -> int:
    """Who "you" is to a clause. A stadium speaks to the player in question."""
    return occasion.seat if standing.seat is None else standing.seat


@writable
class _Standpoint(State):
    __slots__ = ()
    player: int
    scope: Scope
    out_of_turn: bool
    powers: Any
    standing: Any


_copy_state: Final = copier(_Standpoint)


def seen_by(state: State, seat: int, without: Point) -> State:
    """The state with ``seat`` as "you". The clauses of one point are left out, so that none reads itself."""
    is_read = type(without) is not Moment  # no test or amount asks what reacts
    if seat == state.player and not is_read:
        return state
    seen = _copy_state(state)
    seen.player, seen.out_of_turn = seat, seat != state.player ^ state.out_of_turn
    if is_read:
        seen.standing = dict(state.standing)
        seen.standing.pop(without, None)
    return seen


def during(state: State, scope: Scope) -> State:
    """The state as if an effect with this scope were in progress."""
    seen = _copy_state(state)
    seen.scope = scope
    return seen


def before_any_rule(state: State) -> State:
    """The state as printed, for deciding which Powers work."""
    bare = _copy_state(state)
    bare.powers, bare.standing = (), {}
    return bare
