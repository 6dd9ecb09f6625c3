"""``TakeOff``: the general way to move Energy and Trainer cards off Pokémon."""

from collections.abc import Iterable, Iterator

from attrs import evolve, field

from cardrules.core.building import light_frozen
from cardrules.core.values import Action
from cardrules.tcg.effects.amounts import Amount, value_of
from cardrules.tcg.effects.destinations import DESTINATIONS, OWNERS, note_moved, note_none_moved
from cardrules.tcg.effects.energy_cards import discard_energy, may_part_with_energy
from cardrules.tcg.effects.taking import how_many
from cardrules.tcg.effects.targeted import reached
from cardrules.tcg.mechanics import legality
from cardrules.tcg.mechanics.card_filters import Cards
from cardrules.tcg.mechanics.damage import remember
from cardrules.tcg.mechanics.questions import ask_pokemon, energy_options, picked_energy, picked_spot
from cardrules.tcg.mechanics.targets import Group, Target
from cardrules.tcg.model import in_force
from cardrules.tcg.model.actions import DONE, PickCard, PickPokemon
from cardrules.tcg.model.bases import Choice, Effect, Question, ask
from cardrules.tcg.model.enums import BY_ATTACK, DECK, DISCARD, RESOLVING, TRAINER, Zone
from cardrules.tcg.model.piles import PILES
from cardrules.tcg.model.places import Spot
from cardrules.tcg.model.state import Scope, State
from cardrules.tcg.model.table import Table


@light_frozen
class TakeOff(Effect):
    """The player picks attached cards and moves them. ``COUNT`` is then how many, and ``Moved`` tells which.

    Attributes:
        cards: The kind of Energy card, or of Trainer.
        of: The Pokémon that they may come from, in any mix.
        to: A pile of their owner's, or the Pokémon of that side that Energy may move to, in any mix.
        count: How many, as far as there are any. ``None`` is all of them.
        up_to: Whether the player may take fewer.
    """

    cards: Cards
    of: Target
    to: Zone | Target = DISCARD
    count: int | Amount | None = 1
    up_to: bool = field(default=False, kw_only=True)

    def takers(self, state: State, scope: Scope, origin: Spot, pick: PickCard) -> list[Spot]:
        return [
            spot
            for spot in (self.to.spots(state, scope) if isinstance(self.to, Target) else ())
            if spot[0] == origin[0]
            and spot != origin
            and not in_force.unaffected(state, scope, spot)
            and legality.fitting(state, spot, pick.card) is None
        ]

    def picks(self, state: State, scope: Scope, spot: Spot) -> Iterator[PickCard]:
        """One for each card that could be taken off this Pokémon, since the first is often enough."""
        pokemon, cards = state.at(spot), self.cards.within(scope)
        if cards.kind is TRAINER:
            held = sorted(mark.card for mark in pokemon.marks if mark.card)
            yield from [PickCard(card) for card in map(state.card, held) if cards.match(card)]
        elif pokemon.energy and may_part_with_energy(state, spot, discarded=self.to is DISCARD):
            for attached in pokemon.energy:
                if cards.match_attached(state, spot, attached):
                    (pick,) = energy_options(state, (attached,))
                    assert isinstance(pick, PickCard)
                    if isinstance(self.to, Zone) or self.takers(state, scope, spot, pick):
                        yield pick

    def offers(self, state: State, scope: Scope, spot: Spot) -> bool:
        """Whether any card could be taken off this Pokémon."""
        pokemon = state.sides[spot[0]].team[spot[1]]
        return bool(pokemon.energy or pokemon.marks) and any(self.picks(state, scope, spot))

    def possible(self, state: State, scope: Scope) -> bool:
        return any(self.offers(state, scope, spot) for spot in self.of.spots(state, scope))

    def payable(self, state: State, scope: Scope) -> bool:
        if self.up_to or self.count is None or not state.book.options.energy:
            return True
        supply = sum([len([*self.picks(state, scope, spot)]) for spot in self.of.spots(state, scope)])
        return supply >= value_of(self.count, state, scope)

    def run(self, table: Table) -> None:
        scope, pending = table.scope, len(table.stack)
        holders = reached(
            table, self, [s for s in self.of.spots(table, scope) if self.offers(table, scope, s)]
        )
        if len(table.stack) > pending:  # it runs again after a coin
            return
        if (
            holders
            and scope.cause is BY_ATTACK
            and self.of.group is Group.DEFENDER
            and isinstance(self.count, int)
        ):
            remember(table, holders[0], 0, (self,))
        left = None if self.count is None else value_of(self.count, table, scope)
        note_none_moved(table)
        table.push(TakeOffNext(self, tuple(holders), left))

    def problems(self) -> Iterable[str]:
        if isinstance(self.to, Zone) and self.to not in PILES:
            yield "TakeOff moves cards to a hand, deck or discard pile, or to another Pokémon"
        if isinstance(self.to, Target) and self.cards.kind is TRAINER:
            yield "only Energy can move from one Pokémon to another"

    def describe(self) -> str:
        holders = self.of.describe("each" if self.count is None and not self.up_to else "any")
        cards = f"{how_many(self.cards, self.count, self.up_to)} from {holders}"
        if isinstance(self.to, Target):
            return f"move {cards} to {self.to.describe('another' if self.to == self.of else 'any')}"
        if self.to is DISCARD:
            return f"discard {cards}"
        return f"{'shuffle' if self.to is DECK else 'put'} {cards} {DESTINATIONS[self.to].format(OWNERS)}"


@light_frozen
class TakeOffNext(Choice):
    """The rest of a ``TakeOff``. It asks for each card's ``origin``, the ``pick``, and where it goes."""

    take: TakeOff
    holders: tuple[Spot, ...]
    left: int | None
    origin: Spot | None = None
    pick: PickCard | None = None

    def question(self, state: State) -> Question | None:
        take, scope, seat = self.take, state.scope, state.player
        if self.origin is not None and self.pick is not None:
            takers = take.takers(state, scope, self.origin, self.pick)
            return ask_pokemon(seat, "energy-to", f"Move {self.pick.card} to which Pokémon?", takers)
        if self.origin is None:
            holders = [spot for spot in self.holders if self.left != 0 and take.offers(state, scope, spot)]
            question = ask_pokemon(seat, "energy-from", "Take a card off which Pokémon?", holders)
        else:
            options = tuple(dict.fromkeys(take.picks(state, scope, self.origin)))
            own = "discard-energy" if take.to is DISCARD else "move-energy"
            topic = own if self.origin.seat == seat else "remove-energy"
            question = ask(seat, topic, f"Take which card off for {scope.name}?", options)
        return evolve(question, options=(*question.options, DONE)) if question and take.up_to else question

    def run(self, table: Table) -> None:
        if (question := self.question(table)) is None:
            return
        takes_all = self.left is None and not self.take.up_to and self.pick is None
        one_pokemon = (self.origin is None or self.pick is not None) and question.options[1:] in ((), (DONE,))
        if takes_all or one_pokemon:
            self.answer(table, question.options[0])
        else:
            table.pause(self, question)

    def answer(self, table: Table, action: Action) -> None:
        if isinstance(action, PickPokemon):
            spot = picked_spot(table.player, action)
            if self.origin is None or self.pick is None:
                table.push(evolve(self, origin=spot))
            else:
                self._move(table, self.origin, self.pick, spot)
        elif isinstance(action, PickCard) and self.origin is not None:
            if isinstance(self.take.to, Zone):
                self._move(table, self.origin, action, self.take.to)
            else:
                if len(self.take.takers(table, table.scope, self.origin, action)) > 1:
                    # The next question names the card to both players.
                    table.show(self.origin.seat, Zone.IN_PLAY, (action.card.id,), None)
                table.push(evolve(self, pick=action))

    def _move(self, table: Table, origin: Spot, pick: PickCard, to: Zone | Spot) -> None:
        if isinstance(to, Spot):
            attached = picked_energy(table, origin, pick)
            table.detach(origin, attached, RESOLVING)
            table.attach(to, attached, RESOLVING)
        elif self.take.cards.kind is TRAINER:
            table.drop_mark(origin, next(m for m in table.at(origin).marks if m.card == pick.card.id), to)
        elif to is DISCARD:
            discard_energy(table, origin, picked_energy(table, origin, pick))
        else:
            table.detach(origin, picked_energy(table, origin, pick), to)
        if to is DECK:
            table.shuffle(origin.seat)
        note_moved(table, pick.card.id, secret=False)
        # Moving them all must end, so a Pokémon that has been given one gives none back.
        holders = tuple([spot for spot in self.holders if spot != to or self.left is not None])
        table.push(TakeOffNext(self.take, holders, self.left and self.left - 1))
