"""Instructions that evolve and devolve Pokémon."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from attrs import field

from cardrules.core.building import light_frozen
from cardrules.core.values import Action
from cardrules.tcg.effects.destinations import DESTINATIONS, OWNERS, note_moved, note_none_moved
from cardrules.tcg.effects.targeted import Targeted
from cardrules.tcg.mechanics.card_filters import POKEMON_CARD, Cards
from cardrules.tcg.mechanics.legality import evolution_bar, evolution_timing
from cardrules.tcg.mechanics.questions import ask_pokemon, picked_spot
from cardrules.tcg.mechanics.targets import YOUR_POKEMON
from cardrules.tcg.model import in_force
from cardrules.tcg.model.actions import DONE, PickCard, PickNumber, PickPokemon, Reply
from cardrules.tcg.model.bases import Choice, Question, ask
from cardrules.tcg.model.enums import DECK, DISCARD, HAND, IN_PLAY, Zone
from cardrules.tcg.model.piles import PILES
from cardrules.tcg.model.places import Spot
from cardrules.tcg.model.points import Deed
from cardrules.tcg.model.state import Scope, State
from cardrules.tcg.model.table import Table


@light_frozen
class Evolve(Targeted):
    """Evolves a Pokémon of yours from your deck or hand, with no wait. ``COUNT`` is 1 if it did."""

    source: Zone = DECK
    cards: Cards = POKEMON_CARD

    def matters(self, state: State, spot: Spot) -> bool:
        if spot.seat != state.player or in_force.acts_as(state, spot) is not state.at(spot).card:
            return False
        if self.source is HAND:
            return bool(state.sides[spot.seat].hand) and evolution_bar(state, spot) is None
        return state.sides[spot.seat].deck_size > 0 and not in_force.forbids(state, Deed.CHANGE_STAGE, spot)

    def run(self, table: Table) -> None:
        note_none_moved(table)
        Targeted.run(self, table)

    def affect(self, table: Table, spot: Spot) -> None:
        if self.source is DECK:
            if table.sides[spot.seat].top:
                table.shuffle(spot.seat)
            table.show(spot.seat, DECK, table.sides[spot.seat].deck, (spot.seat,))
        table.push((EvolveFromDeck if self.source is DECK else EvolveIntoWhat)(spot, self.cards))

    def problems(self) -> Iterable[str]:
        return () if self.source in (DECK, HAND) else ("Evolve takes a card from Zone.DECK or Zone.HAND",)

    def describe(self) -> str:
        card = "a card" if self.cards == POKEMON_CARD else self.cards.counted(1)
        pile = "deck, and shuffle" if self.source is DECK else "hand"
        return f"evolve {self.target.describe()} with {card} from your {pile}"


@light_frozen
class EvolveIntoWhat(Choice):
    spot: Spot
    cards: Cards

    def question(self, state: State) -> Question:
        name, cards = state.at(self.spot).card.name, self.cards.within(state.scope)
        pile = state.sides[self.spot.seat].pile(DECK if self.searches else HAND)
        plans = [state.book.plans[card] for card in dict.fromkeys(pile)]
        options = tuple([plan.pick for plan in plans if name in plan.grows_from and cards.match(plan.card)])
        if self.searches or not options:
            options += (DONE,)
        return ask(state.player, "evolve-into", f"Evolve {name} into what?", options)

    def answer(self, table: Table, action: PickCard | Reply) -> None:
        if isinstance(action, PickCard):
            table.evolve(self.spot, action.card.id, DECK if self.searches else HAND)
            note_moved(table, action.card.id, secret=False)
        if self.searches:
            table.shuffle(self.spot.seat)


class EvolveFromDeck(EvolveIntoWhat):
    __slots__ = ()

    searches: ClassVar[bool] = True


def _can_devolve(state: State, spot: Spot) -> bool:
    return bool(state.at(spot).beneath) and not in_force.forbids(state, Deed.CHANGE_STAGE, spot)


@light_frozen
class LoseTopStage(Targeted):
    """An evolved Pokémon loses its top card, which goes to a pile of its owner's."""

    to: Zone = HAND

    def matters(self, state: State, spot: Spot) -> bool:
        return _can_devolve(state, spot)

    def affect(self, table: Table, spot: Spot) -> None:
        pokemon = table.at(spot)
        table.carry(spot.seat, pokemon.card.id, IN_PLAY, self.to, spot.place)
        table.restack(spot, pokemon.beneath)
        if self.to is DECK:
            table.shuffle(spot.seat)

    def problems(self) -> Iterable[str]:
        return () if self.to in PILES else ("LoseTopStage can send a card only to a pile",)

    def describe(self) -> str:
        verb, where = "shuffle" if self.to is DECK else "put", DESTINATIONS[self.to].format(OWNERS)
        return f"devolve {self.target.describe()} by one stage, and {verb} that card {where}"


class Devolve(Targeted):
    """The player names a stage, and a Pokémon loses its Evolution cards from that stage up."""

    __slots__ = ()

    def matters(self, state: State, spot: Spot) -> bool:
        return _can_devolve(state, spot)

    def affect(self, table: Table, spot: Spot) -> None:
        table.push(DevolveHowFar(spot))

    def describe(self) -> str:
        return (
            f"name a Stage; {self.target.describe()} loses its Evolution cards from that Stage up, "
            "and its conditions and attack effects end"
        )


@light_frozen
class DevolveHowFar(Choice):
    spot: Spot

    def _stages(self, state: State) -> tuple[str, ...]:
        pokemon = state.at(self.spot)
        return (*pokemon.beneath, pokemon.card.id)

    def _ranks(self, state: State) -> list[int]:
        """The stage of each card. One that is played on a Baby is a stage higher than it says."""
        ranks = [0]
        for card in self._stages(state)[1:]:
            ranks.append(max(state.card(card).stage, ranks[-1] + 1))
        return ranks

    def question(self, state: State) -> Question | None:
        options = tuple(map(PickNumber, self._ranks(state)[:0:-1]))
        return ask(state.player, "devolve", "Discard from which stage up?", options) if options else None

    def answer(self, table: Table, action: PickNumber) -> None:
        stages = self._stages(table)
        kept = stages[: sum(rank < action.number for rank in self._ranks(table))]
        for card in stages[len(kept) :]:
            table.carry(self.spot.seat, card, IN_PLAY, DISCARD, self.spot.place)
        table.restack(self.spot, kept)


@light_frozen
class SkipStage(Choice):
    """Evolves a Basic Pokémon straight into a Stage 2 card from the hand, when it could evolve anyway."""

    basic: Spot | None = field(default=None, kw_only=True)

    def _cards(self, state: State, spot: Spot) -> tuple[Action, ...]:
        plans, name = state.book.plans, state.at(spot).card.name
        hand = dict.fromkeys(state.sides[state.player].hand)
        return tuple([plans[card].pick for card in hand if name in plans[card].skips_from])

    def _basics(self, state: State, scope: Scope) -> Sequence[Spot]:
        plans = state.book.plans
        names = [name for card in state.sides[state.player].hand for name in plans[card].skips_from]
        spots = YOUR_POKEMON.spots(state, scope) if names else ()
        return [s for s in spots if state.at(s).card.name in names and evolution_timing(state, s) is None]

    def possible(self, state: State, scope: Scope) -> bool:
        return bool(self._basics(state, scope))

    def question(self, state: State) -> Question:
        seat = state.player
        if self.basic is not None:
            return ask(seat, "evolve-into", "Evolve it into what?", self._cards(state, self.basic) or (DONE,))
        prompt = "Evolve which Basic Pokémon?"
        question = ask_pokemon(seat, "evolve", prompt, self._basics(state, state.scope))
        return question or ask(seat, "evolve", prompt, (DONE,))

    def answer(self, table: Table, action: PickPokemon | PickCard | Reply) -> None:
        if isinstance(action, PickPokemon):
            table.push(SkipStage(basic=picked_spot(table.player, action)))
        elif isinstance(action, PickCard) and self.basic is not None and self.basic.seat == table.player:
            table.evolve(self.basic, action.card.id)

    def describe(self) -> str:
        return "evolve a Basic that is ready to evolve straight into its Stage 2 from your hand"
