"""The frozen state of a Pokémon game. Piles hold card ids, which sort, compare and hash quickly."""

from typing import TYPE_CHECKING, Final, NamedTuple, Self

from attrs import field, frozen

from cardrules.core.building import builder, light_frozen
from cardrules.core.data import Secret
from cardrules.core.values import Event, Outcome
from cardrules.tcg.model.bases import Effect, Question, Rule
from cardrules.tcg.model.cards import Card, Power
from cardrules.tcg.model.deck_contents import DeckContents
from cardrules.tcg.model.enums import BURNED, POISONED, POKEMON, Cause, Condition, Type, Until, Zone
from cardrules.tcg.model.places import AttachedEnergy, CardId, Pile, Spot
from cardrules.tcg.model.points import STALE, Point
from cardrules.tcg.model.rulebook import Rulebook

if TYPE_CHECKING:
    from cardrules.tcg.model.clauses import Clause


@light_frozen
class Mark:
    """A lasting effect on a Pokémon or a player. ``card`` is the card that lies there to show the effect."""

    rule: Rule
    name: str
    cause: Cause
    until: Until
    last_turn: int | None
    card: CardId | None

    @property
    def is_note(self) -> bool:
        """Whether it only records something, and has no rule of its own."""
        return type(self.rule) is Rule


@light_frozen
class LastAttack:
    """What the attack of one turn did to a Pokémon, kept for attacks that send it back."""

    turn: int
    damage: int
    effects: tuple[Effect, ...]


@light_frozen(weakref_slot=False)
class Pokemon:
    """A Pokémon in play. ``entered``, ``evolved`` and ``power_used`` are turn numbers, or 0."""

    card: Card
    beneath: Pile
    damage: int
    energy: tuple[AttachedEnergy, ...]
    status: Condition | None
    poison: int
    marks: tuple[Mark, ...]
    entered: int
    evolved: int
    power_used: int
    last_attack: LastAttack | None
    burned: bool = False
    hidden: CardId | None = None  # the card that lies face down, for which ``card`` only stands in

    @property
    def conditions(self) -> tuple[Condition, ...]:
        found: tuple[Condition, ...] = () if self.status is None else (self.status,)
        if self.poison:
            found += (POISONED,)
        return (*found, BURNED) if self.burned else found

    def cards(self) -> Pile:
        """Every card in its stack or attached to it, the Basic first."""
        trainers = [mark.card for mark in self.marks if mark.card]
        energy = [attached.card for attached in self.energy]
        return (*self.beneath, self.hidden or self.card.id, *energy, *trainers)


make_pokemon = builder(Pokemon)
make_mark = builder(Mark)
make_last_attack = builder(LastAttack)


def fresh_pokemon(card: Card, turn: int) -> Pokemon:
    return make_pokemon(card, (), 0, (), None, 0, (), turn, 0, 0, None, False, None)


#: Holds place 0 while a side has no Active Pokémon, so that the Bench keeps its numbers. It has no HP.
VACANCY: Final = fresh_pokemon(Card(id="", name="", kind=POKEMON), 0)


_PILE_FIELDS: Final = {zone: zone.value for zone in Zone} | {Zone.DECK_TOP: "top"}


@frozen(weakref_slot=False)
class Side(Secret):
    """One player's cards.

    ``hand`` and ``deck`` are sorted, since their order means nothing; ``top`` is the part of the deck
    whose order is fixed. ``top_seen`` and ``prizes_seen`` hold, for each card, one bit for each seat
    that has seen it. ``shown`` is the part of the hand that the opponent knows. ``aside`` holds the
    cards that lie face down out of the game for a while, and ``aside_seen`` their bits.
    """

    team: tuple[Pokemon, ...]
    hand: Pile
    deck: Pile
    top: Pile
    top_seen: tuple[int, ...]
    prizes: Pile
    prizes_seen: tuple[int, ...]
    discard: Pile
    shown: Pile
    trainers_barred: bool
    deck_list: DeckContents
    effects: tuple[Mark, ...] = ()
    aside: Pile = ()
    aside_seen: tuple[int, ...] = ()

    @property
    def has_active(self) -> bool:
        return self.team[0].card.hp > 0

    def pile(self, zone: Zone) -> Pile:
        """The hand, discard pile, prizes, deck's top, or the rest of the deck."""
        pile: Pile = getattr(self, _PILE_FIELDS[zone])
        return pile

    @property
    def deck_size(self) -> int:
        return len(self.deck) + len(self.top)


make_side = builder(Side)


def undealt_side(deck: DeckContents) -> Side:
    return make_side((VACANCY,), (), deck._ids, (), (), (), (), (), (), False, deck, (), (), ())


class Notes(NamedTuple):
    """What only some effects need to remember. Both players may know all of it."""

    other: Spot | None = None  # what ``ATTACKER``, ``VICTIM`` and ``KEPT`` mean
    it: Spot | None = None  # the Pokémon that a ``where`` is testing
    number: int = 0  # what ``COUNT`` means
    cards: Pile = ()  # the cards just moved in the open, or the one that set a reaction off
    type: Type | None = None
    condition: Condition | None = None
    this: CardId | None = None  # the card whose rule is reacting
    depth: int = 0  # how many reactions led here
    swapped: bool = False  # whether "you" is for now the opponent of the effect's owner
    stake: int = 0  # the size of what has been interrupted; 0 once it is cancelled
    watched: bool = False  # whether ``Moment.SETTLING`` has come
    doomed: tuple[Spot, ...] = ()  # the Pokémon for which ``Moment.WOULD_FALL`` has come
    fallen: tuple[Spot, ...] = ()  # and those for which ``Moment.KNOCKED_OUT`` has


NO_NOTES: Final = Notes()
_NOTE_AT: Final = {name: at for at, name in enumerate(Notes._fields)}


def amended(notes: Notes, changes: dict[str, object]) -> Notes:
    """As ``Notes._replace``, in half the time."""
    fields: list[object] = [*notes]
    for name in changes:
        fields[_NOTE_AT[name]] = changes[name]
    return tuple.__new__(Notes, fields)


@light_frozen(weakref_slot=False)
class Scope:
    """What the effect in progress knows. It runs for ``state.player``.

    Attributes:
        me: The Pokémon whose attack or Power it is.
        chosen: The Pokémon that ``CHOSEN`` means.
        heads: The heads flipped so far.
        tails: The tails flipped so far.
        dealt: The damage done to the Defending Pokémon so far.
    """

    cause: Cause
    name: str  # of the attack, Power or card
    me: Spot | None
    card: CardId | None  # the Trainer being played, which lies in no pile meanwhile
    cost: str  # the letters of the Energy cost that the attack was announced with
    chosen: Spot | None
    queue: tuple[Spot | None, ...]  # the Pokémon that a loop has yet to visit
    heads: int
    tails: int
    dealt: int
    dodges: tuple[tuple[Spot, bool], ...]  # each Pokémon that has flipped to evade, and whether it did
    bonded: tuple[Spot, ...]  # the damaged Pokémon whose fall takes ``me`` along
    notes: Notes = NO_NOTES


make_scope = builder(Scope)


def new_scope(cause: Cause, name: str, me: Spot | None, card: CardId | None = None, cost: str = "") -> Scope:
    return make_scope(cause, name, me, card, cost, None, (), 0, 0, 0, (), (), NO_NOTES)


IDLE: Final = new_scope(Cause.RULE, "", None)


@light_frozen
class Frame:
    """An effect that is not running now: a reaction that waits, or whatever one has interrupted."""

    seat: int
    scope: Scope
    effects: tuple[Effect, ...] = ()


make_frame = builder(Frame)


@frozen(eq=False)
class Standing:
    """A clause in force, and its source. A stadium's has no ``seat``, and a player's no ``holder``."""

    clause: "Clause"
    seat: int | None
    holder: Spot | None
    cause: Cause
    name: str
    card: CardId | None
    point: Point
    rank: int  # its place among the clauses of that point
    least_damage: int
    sole_subject: Spot | None  # its holder, if it is about no other Pokémon


@frozen(weakref_slot=False, repr=False)
class State(Secret):
    """Everything about a game at one moment, hidden cards included. Read it through ``view``.

    An instruction of your own may also read the few fields that the guide to writing a card lists.
    """

    book: Rulebook
    sides: tuple[Side, Side]
    turn: int  # 0 during set-up
    player: int  # "you": the turn's player, except while the other reacts
    stadium: Card | None
    stadium_owner: int
    energy_played: bool
    retreats: int
    power_played: bool
    stadium_used: bool
    sudden_death: bool
    stack: tuple[Effect, ...]  # what is still to run, next first; an open question's asker is on top
    scope: Scope
    question: Question | None
    outcome: Outcome | None
    key: bytes | None  # ``None`` under MANUAL
    counter: int
    out_of_turn: bool = False  # whether ``player`` is acting in the other's turn
    waiting: tuple[Frame, ...] = ()  # reactions, next first
    suspended: tuple[Frame, ...] = ()  # what the reactions under way have interrupted, outermost first
    moves: int = 0  # this turn's, counted only under ``moves_per_turn``
    # Only a draft has a log and thawed parts. The slots are here because it becomes a state in place.
    log: list[Event] | None = field(default=None, eq=False)
    thawed: tuple[Side | Pokemon, ...] = field(default=(), init=False, eq=False)
    # What ``rule_index`` has worked out, kept until ``Table.rules_changed``.
    powers: tuple[tuple[Spot, Power], ...] | None = field(default=None, init=False, eq=False)
    standing: dict[Point, tuple[Standing, ...] | None] = field(default=STALE, init=False, eq=False)

    @property
    def turn_player(self) -> int:
        """The seat whose turn it is."""
        return self.player ^ self.out_of_turn

    @property
    def effect_owner(self) -> int:
        """The seat whose effect is in progress, even while it has the opponent act."""
        return self.player ^ self.scope.notes.swapped

    @property
    def prize_count(self) -> int:
        """How many prizes each player starts with."""
        return 1 if self.sudden_death else self.book.options.prizes

    @property
    def resolving(self) -> CardId | None:
        """The Trainer that the turn's player is playing, which lies in no pile meanwhile."""
        return (self.suspended[0].scope if self.suspended else self.scope).card

    def at(self, spot: Spot) -> Pokemon:
        """The Pokémon at a spot, to read."""
        return self.sides[spot[0]].team[spot[1]]

    def card(self, card_id: CardId) -> Card:
        """The card that an id in a pile stands for."""
        return self.book.cards[card_id]

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __repr__(self) -> str:
        if self.outcome is not None:
            return f"<State {self.book.name}: seat {self.outcome.winner} won, {self.outcome.reason}>"
        seat = self.player if self.question is None else self.question.seat
        when = f"turn {self.turn}" if self.turn else "set-up"
        return f"<State {self.book.name}: {when}, {'chance' if seat < 0 else f'seat {seat}'} to act>"


def blank_state(book: Rulebook, sides: tuple[Side, Side], key: bytes | None) -> State:
    """These sides on an otherwise empty table, before the first turn."""
    return State(book, sides, 0, 0, None, 0, False, 0, False, False, False, (), IDLE, None, None, key, 0)
