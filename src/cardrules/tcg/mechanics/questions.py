"""The kinds of question that instructions share."""

from collections.abc import Iterable

from cardrules.core.values import Action
from cardrules.tcg.mechanics.card_filters import ANY_CARD, Cards
from cardrules.tcg.model.actions import PICK_POKEMON, PickCard, PickNumber, PickPokemon, PickType
from cardrules.tcg.model.bases import Choice, Question, ask
from cardrules.tcg.model.cards import Card
from cardrules.tcg.model.enums import BY_TRAINER, OPPONENT, TYPE_OF, Type, Who
from cardrules.tcg.model.places import SPOTS, AttachedEnergy, Pile, Spot
from cardrules.tcg.model.state import Scope, State


class Guess(Choice):
    """Asks the opponent about the card that the player has just set aside face down."""

    __slots__ = ()

    def fits(self, card: Card) -> bool:
        """Whether it could be this card, by all that the opponent has been told."""
        raise NotImplementedError


def colours(state: State) -> list[Type]:
    """The types of this game, Colorless aside."""
    return [type_ for type_ in state.book.types if type_ is not Type.COLORLESS]


def seat_of(state: State, who: Who) -> int:
    return 1 - state.player if who is OPPONENT else state.player


def ask_pokemon(seat: int, topic: str, prompt: str, spots: Iterable[Spot]) -> Question | None:
    options: tuple[Action, ...] = ()
    for owner, place in spots:
        options += (PICK_POKEMON[owner != seat][place],)
    return ask(seat, topic, prompt, options) if options else None


def picked_spot(seat: int, action: PickPokemon) -> Spot:
    """The spot that ``seat`` meant by this answer."""
    return SPOTS[seat ^ action.theirs][action.place]


def card_options(state: State, pile: Pile, cards: Cards = ANY_CARD) -> tuple[Action, ...]:
    """One pick for each different card of a pile that is of the right kind."""
    plans = state.book.plans
    return tuple([plans[card].pick for card in cards.among(state, state.scope, dict.fromkeys(pile))])


def energy_options(state: State, energies: Iterable[AttachedEnergy]) -> tuple[Action, ...]:
    """One pick for each different Energy card among some, which are sorted."""
    options: tuple[Action, ...] = ()
    previous = None
    for attached in energies:
        if attached != previous:
            plan, previous = state.book.plans[attached[0]], attached
            options += (
                plan.pick if attached == plan.as_energy else PickCard(plan.card, TYPE_OF[attached[1][0]]),
            )
    return options


def picked_energy(state: State, spot: Spot, action: PickCard) -> AttachedEnergy:
    card = action.card.id
    for attached in state.sides[spot[0]].team[spot[1]].energy:
        if attached[0] == card:
            as_printed = attached == state.book.plans[card].as_energy
            if action.provides is (None if as_printed else TYPE_OF[attached[1][0]]):
                return attached
    raise AssertionError("an answer is always one of the options")


def number_options(most: int, least: int) -> tuple[Action, ...]:
    """Largest first, since that is what a player usually wants."""
    return tuple([PickNumber(number) for number in range(most, least - 1, -1)])


def type_options(types: Iterable[Type]) -> tuple[Action, ...]:
    return tuple([PickType(type_) for type_ in types])


def spare_cards(state: State, scope: Scope) -> int:
    """The size of the hand, without a Trainer that is about to be played from it."""
    hand = len(state.sides[state.player].hand)
    # Only the scope with which a move is checked has no name.
    return hand - 1 if scope.cause is BY_TRAINER and not scope.name else hand
