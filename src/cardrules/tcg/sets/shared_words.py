"""Words that cards of several sets need, and that are too narrow for the public vocabulary."""

from collections.abc import Sequence
from typing import ClassVar

from attrs import evolve, field, frozen

from cardrules.core.building import light_frozen
from cardrules.core.messages import listed, plural
from cardrules.core.values import Action
from cardrules.tcg.effects import (
    IT,
    OPPONENT,
    YOU,
    Amount,
    Cards,
    Choice,
    DiscardEnergy,
    Draw,
    Effect,
    Is,
    Lasting,
    Marker,
    Rule,
    Table,
    Target,
    Term,
    Test,
)
from cardrules.tcg.effects.destinations import note_moved, note_none_moved
from cardrules.tcg.effects.energy_cards import discard_energy
from cardrules.tcg.mechanics.between_turns import NextTurn
from cardrules.tcg.mechanics.card_filters import provides_type
from cardrules.tcg.mechanics.chance import RandomCard
from cardrules.tcg.mechanics.questions import (
    Guess,
    card_options,
    energy_options,
    number_options,
    picked_energy,
    spare_cards,
)
from cardrules.tcg.model.actions import DONE, PickCard, PickNumber
from cardrules.tcg.model.bases import NO_RULE, Question, any_possible, as_effects, narrate
from cardrules.tcg.model.cards import Card
from cardrules.tcg.model.enums import HAND, TYPE_OF, Cause, Until, Zone
from cardrules.tcg.model.in_force import rules_on
from cardrules.tcg.model.piles import SEEN_BY_BOTH
from cardrules.tcg.model.places import AttachedEnergy, CardId, Pile, Spot, without
from cardrules.tcg.model.state import Mark, Scope, State


def secret_pick(state: State) -> Card:
    """The card that the player has laid face down for a ``Quiz``."""
    return state.card(state.sides[state.player].aside[-1])


def end_quiz(table: Table, reward: int, *, guessed: bool) -> None:
    """Turns the secret pick up and returns it to the hand. Whoever won draws."""
    card, side = secret_pick(table).id, table.side(table.player)
    side.aside, side.aside_seen = side.aside[:-1], side.aside_seen[:-1]
    table.receive(table.player, card, Zone.SET_ASIDE, HAND, SEEN_BY_BOTH)
    table.push(Draw(reward, OPPONENT if guessed else YOU))


@frozen
class GuessKind(Guess):
    """The opponent names one of the ``kinds``, by its number from 1."""

    cards: Cards
    kinds: tuple[Cards, ...]
    reward: int

    def fits(self, card: Card) -> bool:
        return self.cards.match(card)

    def question(self, state: State) -> Question:
        menu = "; ".join(f"({at}) {kind.describe()}" for at, kind in enumerate(self.kinds, 1))
        options = number_options(len(self.kinds), 1)[::-1]
        return Question(1 - state.player, "guess", f"What is the face-down card? {menu}.", options)

    def answer(self, table: Table, action: PickNumber) -> None:
        end_quiz(table, self.reward, guessed=self.kinds[action.number - 1].match(secret_pick(table)))


@frozen
class Quiz(Choice):
    """The player secretly picks one of some ``cards`` in the hand, and the opponent guesses its kind.

    Whoever wins draws the ``reward``. The pick waits face down among the cards set aside.
    """

    cards: Cards
    reward: int
    kinds: tuple[Cards, ...] = ()

    uses: ClassVar[tuple[type[Term], ...]] = (GuessKind,)

    def picks(self, state: State) -> tuple[Action, ...]:
        return card_options(state, state.sides[state.player].hand, self.cards)

    def guessing(self) -> Choice:
        """What follows the pick."""
        return GuessKind(self.cards, self.kinds, self.reward)

    def possible(self, state: State, scope: Scope) -> bool:
        return spare_cards(state, scope) > 0 and bool(self.picks(state))

    def question(self, state: State) -> Question:
        return Question(
            state.player, "secret-pick", "Lay which card face down?", self.picks(state) or (DONE,)
        )

    def answer(self, table: Table, action: Action) -> None:
        if isinstance(action, PickCard):
            table.carry(table.player, action.card.id, HAND, Zone.SET_ASIDE, secret=True)
            side = table.side(table.player)
            side.aside, side.aside_seen = (*side.aside, action.card.id), (*side.aside_seen, 1 << table.player)
            table.push(self.guessing())

    def riddle(self) -> str:
        """What the opponent must guess, as a clause."""
        return f"the opponent guesses which it is: {listed([kind.describe() for kind in self.kinds], 'or')}"

    def describe(self) -> str:
        return (
            f"secretly pick {self.cards.counted(1)} in your hand, and {self.riddle()}; show the card, and "
            f"if the guess was right the opponent draws {plural(self.reward, 'card')}, and if not you do"
        )


@frozen
class Vulnerable(Rule):
    """Adds to the damage that attacks do to the holder, before a Power such as Invisible Wall judges it."""

    points: int

    def damage_taken(self, damage: int) -> int:
        return damage + self.points

    def describe(self) -> str:
        return f"attacks that damage this Pokémon deal it {self.points} more (after Weakness and Resistance)"


@frozen
class PayOrFail(Effect):
    """Runs ``then`` only if the ``cost`` can be paid in full. In a game without Energy it is waived."""

    cost: Effect
    then: tuple[Effect, ...] = field(converter=as_effects)

    def run(self, table: Table) -> None:
        least = self.cost
        if isinstance(least, DiscardEnergy) and least.count is None:  # to discard all, there must be some
            least = evolve(least, count=1)
        if least.payable(table, table.scope):
            table.push(self.cost, *self.then)

    def describe(self) -> str:
        return f"{self.cost.describe()} (if you cannot, nothing happens), then {narrate(self.then)}"


@frozen
class DiscardOneOfEach(Choice):
    """A cost of one Energy card for each of some types. No card may stand for two of them."""

    letters: str

    def _firsts(
        self, state: State, spot: Spot, held: tuple[AttachedEnergy, ...], letters: str
    ) -> Sequence[AttachedEnergy]:
        """The cards for the first type that leave a card for each of the others."""
        return [
            each
            for each in dict.fromkeys(held)
            if provides_type(state, spot, each, TYPE_OF[letters[0]])
            and (len(letters) == 1 or self._firsts(state, spot, without(held, each), letters[1:]))
        ]

    def _choices(self, state: State, me: Spot | None) -> Sequence[AttachedEnergy]:
        return () if me is None else self._firsts(state, me, state.at(me).energy, self.letters)

    def possible(self, state: State, scope: Scope) -> bool:
        return not state.book.options.energy or bool(self._choices(state, scope.me))

    def question(self, state: State) -> Question | None:
        options = energy_options(state, self._choices(state, state.scope.me))
        prompt = f"Discard which {TYPE_OF[self.letters[0]]} Energy?"
        return Question(state.player, "discard-energy", prompt, options) if options else None

    def answer(self, table: Table, action: PickCard) -> None:
        if (me := table.scope.me) is not None:
            discard_energy(table, me, picked_energy(table, me, action))
        if len(self.letters) > 1:
            table.push(DiscardOneOfEach(self.letters[1:]))

    def describe(self) -> str:
        return (
            f"discard {listed(f'1 {TYPE_OF[each]}' for each in self.letters)} Energy card from this Pokémon"
        )


@frozen
class ReturnRandomCard(RandomCard):
    seen: bool = False

    def pile(self, state: State) -> Pile:
        return state.sides[1 - state.player].hand

    def drew(self, table: Table, card: CardId) -> None:
        table.carry(1 - table.player, card, HAND, Zone.DECK, secret=not self.seen)
        table.shuffle(1 - table.player)

    def possible(self, state: State, scope: Scope) -> bool:
        return bool(self.pile(state))

    def describe(self) -> str:
        how = "shown" if self.seen else "unseen"
        return f"shuffle a random card of the opposing hand into their deck, {how}"


@frozen
class Payable(Test):
    """Holds if a cost could be paid, as one in Energy always can in a game without any."""

    cost: Effect

    def holds(self, state: State, scope: Scope) -> bool:
        return self.cost.payable(state, scope)

    def describe(self) -> str:
        return f"you could {self.cost.describe()}"


@frozen
class HitsDefender(Test):
    def holds(self, state: State, scope: Scope) -> bool:
        return scope.notes.other == (1 - state.player, 0)

    def describe(self) -> str:
        return "the target is the opposing Active"


@frozen
class InTheirTurn(Test):
    """The time between turns is neither player's."""

    def holds(self, state: State, scope: Scope) -> bool:
        return state.out_of_turn and not any(isinstance(step, NextTurn) for step in state.stack)

    def describe(self) -> str:
        return "it is the opponent's turn"

    def denial(self) -> str:
        return "it is not the opponent's turn"


@light_frozen
class TakesAnyMachine(Marker):
    """The rule that ``FitsMachine`` looks for."""

    def describe(self) -> str:
        return "any Technical Machine can be attached to this Pokémon"


@light_frozen
class FitsMachine(Test):
    """Goes inside ``Target.where``."""

    letters: str
    evolved: bool

    def holds(self, state: State, scope: Scope) -> bool:
        kind = IT.that(Is.EVOLVED) if self.evolved else IT
        return any(kind.of_type(letter).holds(state, scope) for letter in self.letters) or any(
            isinstance(rule, TakesAnyMachine) for at in IT.spots(state, scope) for rule in rules_on(state, at)
        )

    def describe(self) -> str:
        types = listed([TYPE_OF[letter] for letter in self.letters], "or")
        kind = f"an evolved {types} Pokémon" if self.evolved else types
        return f"it is {kind} (or takes any Technical Machine)"


@light_frozen
class ShowCard(Choice):
    """The player shows a card in the hand. ``COUNT`` is then 1, or 0 if they had none."""

    cards: Cards

    def question(self, state: State) -> Question:
        options = card_options(state, state.sides[state.player].hand, self.cards)
        return Question(state.player, "show", "Show which card?", options or (DONE,))

    def answer(self, table: Table, action: Action) -> None:
        note_none_moved(table)
        if isinstance(action, PickCard):
            table.reveal(table.player, action.card.id, None)
            note_moved(table, action.card.id, secret=False)

    def describe(self) -> str:
        return f"show {self.cards.counted(1)} in your hand"


@light_frozen
class Spent(Lasting):
    """Holds the rule that discards a Tool, and says so more plainly than that rule can."""

    def describe(self) -> str:
        return "discard this card as the turn ends"


@frozen
class DamageThisTurn(Amount):
    """All that this turn's attack has dealt to some Pokémon. Unlike ``DEALT``, it can count the Bench."""

    to: Target

    def value(self, state: State, scope: Scope) -> int:
        blows = [state.at(spot).last_attack for spot in self.to.spots(state, scope)]
        return sum([blow.damage for blow in blows if blow is not None and blow.turn == state.turn])

    def describe(self) -> str:
        return f"all the damage that the attack dealt to {self.to.describe('any')}"

    def claim(self) -> str:
        return f"the attack dealt damage to {self.to.describe('any')}"


@light_frozen
class OnePerTurn(Effect):
    """For a Power, the player holds the reminder, so it outlasts the Pokémon. A stadium has its own."""

    name: str
    then: tuple[Effect, ...] = field(converter=as_effects)

    def _used(self, state: State, scope: Scope) -> bool:
        if scope.cause is Cause.STADIUM:
            return state.out_of_turn or state.stadium_used
        return any(mark.name == self.name for mark in state.sides[state.player].effects)

    def possible(self, state: State, scope: Scope) -> bool:
        return not self._used(state, scope) and any_possible(self.then, state, scope)

    def run(self, table: Table) -> None:
        if self._used(table, table.scope):
            return
        if table.scope.cause is Cause.STADIUM:
            table.stadium_used = True
        else:
            reminder = Mark(NO_RULE, self.name, Cause.RULE, Until.TURN_ENDS, table.turn, None)
            table.add_player_effect(table.player, reminder)
        table.push(*self.then)

    def describe(self) -> str:
        return f"{narrate(self.then)}, unless you have already used {self.name} this turn"
