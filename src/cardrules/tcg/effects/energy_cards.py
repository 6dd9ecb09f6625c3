"""Instructions that attach, move and discard Energy. With ``energy=False`` none of them does anything."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import evolve, field

from cardrules.core.building import light_frozen
from cardrules.tcg.effects.targeted import Targeted
from cardrules.tcg.mechanics import legality
from cardrules.tcg.mechanics.card_filters import provides_type
from cardrules.tcg.mechanics.chance import deal
from cardrules.tcg.mechanics.knockouts import TakePrize
from cardrules.tcg.mechanics.questions import (
    ask_pokemon,
    energy_options,
    picked_energy,
    picked_spot,
    type_options,
)
from cardrules.tcg.mechanics.targets import YOUR_POKEMON, Target
from cardrules.tcg.model import events, in_force
from cardrules.tcg.model.actions import DONE, PickCard, PickPokemon, PickType, Reply
from cardrules.tcg.model.bases import Choice, Effect, Question, ask
from cardrules.tcg.model.cards import as_type, as_type_or_none
from cardrules.tcg.model.clauses import about
from cardrules.tcg.model.enums import (
    BY_ATTACK,
    BY_POWER,
    DISCARD,
    HAND,
    LETTER_OF,
    RESOLVING,
    Cause,
    Type,
)
from cardrules.tcg.model.places import AttachedEnergy, Spot
from cardrules.tcg.model.points import Deed, Moment
from cardrules.tcg.model.rule_index import NOTHING
from cardrules.tcg.model.state import Scope, State
from cardrules.tcg.model.table import Table

_PART, _LOSE, _GAIN = Deed.PART_WITH_ENERGY, Deed.LOSE_ENERGY, Deed.GAIN_ENERGY


def _energy_of_type(state: State, spot: Spot, type_: Type | None) -> Sequence[AttachedEnergy]:
    """A Pokémon's Energy cards that count as this type."""
    energies = state.sides[spot[0]].team[spot[1]].energy
    if type_ is None or not energies:
        return energies
    return [attached for attached in energies if provides_type(state, spot, attached, type_)]


def may_part_with_energy(state: State, spot: Spot, *, discarded: bool) -> bool:
    # The Energy of a Pokémon that the attack has Knocked Out is about to be discarded with it.
    if discarded and spot.seat != state.player and in_force.hp_left(state, spot) <= 0:
        return False
    if _PART not in state.standing and _LOSE not in state.standing:
        return True
    return not in_force.forbids(state, _PART, spot) and not (
        discarded and in_force.forbids(state, _LOSE, spot)
    )


def _open_to_energy(state: State, scope: Scope) -> Sequence[Spot]:
    """Those of your Pokémon that nothing bars from gaining Energy."""
    spots = YOUR_POKEMON.spots(state, scope)
    if _GAIN not in state.standing:
        return spots
    return [spot for spot in spots if not in_force.forbids(state, _GAIN, spot)]


def discard_energy(table: Table, spot: Spot, attached: AttachedEnergy) -> None:
    saved = (
        spot.seat != table.effect_owner
        and any(unit != "C" for unit in in_force.provided_by(table, spot, attached))
        and any(rule.saves_energy for rule in in_force.table_rules(table))
    )
    table.detach(spot, attached, HAND if saved else DISCARD)


@light_frozen
class DiscardEnergy(Targeted):
    """The player picks Energy cards on a Pokémon to discard. A ``count`` of ``None`` takes them all."""

    count: int | None = 1
    type: Type | None = field(default=None, converter=as_type_or_none)
    up_to: bool = field(default=False, kw_only=True)

    _lives_on: ClassVar[str | None] = "energy"

    def matters(self, state: State, spot: Spot) -> bool:
        return bool(_energy_of_type(state, spot, self.type)) and may_part_with_energy(
            state, spot, discarded=True
        )

    def payable(self, state: State, scope: Scope) -> bool:
        if not state.book.options.energy or self.count is None:
            return True
        return any(
            len(_energy_of_type(state, s, self.type)) >= self.count for s in self.target.spots(state, scope)
        )

    def affect(self, table: Table, spot: Spot) -> None:
        if self.count is None:
            for attached in _energy_of_type(table, spot, self.type):
                discard_energy(table, spot, attached)
        else:
            table.push(DiscardWhichEnergy(spot, self.count, self.type, self.up_to))

    def describe(self) -> str:
        amount = "every" if self.count is None else f"{'up to ' * self.up_to}{self.count}"
        kind = f"{self.type} Energy" if self.type else "Energy"
        return f"discard {amount} {kind} card{'s' * ((self.count or 1) > 1)} from {self.target.describe()}"


@light_frozen
class DiscardWhichEnergy(Choice):
    spot: Spot
    count: int
    type: Type | None
    up_to: bool
    picked: int = 0

    def question(self, state: State) -> Question | None:
        options = energy_options(state, _energy_of_type(state, self.spot, self.type))
        if not options or self.count < 1:
            return None
        topic = "discard-energy" if self.spot.seat == state.player else "remove-energy"
        return ask(state.player, topic, "Discard which Energy?", (*options, DONE) if self.up_to else options)

    def answer(self, table: Table, action: PickCard | Reply) -> None:
        if isinstance(action, PickCard):
            discard_energy(table, self.spot, picked_energy(table, self.spot, action))
            if self.count > 1:
                table.push(evolve(self, count=self.count - 1, picked=self.picked + 1))


@light_frozen
class BurnDeck(Choice):
    """The player discards any number of this Pokémon's Energy cards of one type.

    As many cards are then discarded from the top of the opponent's deck.
    """

    type: Type = field(converter=as_type)
    burnt: int = field(default=0, kw_only=True)

    _lives_on: ClassVar[str | None] = "energy"

    _homes: ClassVar[tuple[Cause, ...]] = (BY_ATTACK, BY_POWER)

    def question(self, state: State) -> Question | None:
        me = state.scope.me
        options = () if me is None else energy_options(state, _energy_of_type(state, me, self.type))
        prompt = "Discard which Energy, if any?"
        return ask(state.player, "burn-energy", prompt, (*options, DONE)) if options else None

    def run(self, table: Table) -> None:
        if (question := self.question(table)) is None:
            self.answer(table, DONE)
        else:
            table.pause(self, question)

    def answer(self, table: Table, action: PickCard | Reply) -> None:
        if isinstance(action, PickCard) and (me := table.scope.me) is not None:
            discard_energy(table, me, picked_energy(table, me, action))
            table.push(evolve(self, burnt=self.burnt + 1))
        else:
            deal(table, 1 - table.player, self.burnt, DISCARD)

    def describe(self) -> str:
        return (
            f"discard any number of {self.type} Energy cards from this Pokémon, "
            "and as many cards off the opposing deck"
        )


@light_frozen
class AttachFromHand(Choice):
    """Attaches a basic Energy card of one type from the hand, beyond the turn's one."""

    type: Type = field(converter=as_type)
    to: Target

    _lives_on: ClassVar[str | None] = "energy"

    def _in_hand(self, state: State) -> AttachedEnergy | None:
        plans, letter = state.book.plans, LETTER_OF[self.type]
        for card in state.sides[state.player].hand:
            if (plan := plans[card]).as_energy.units == letter and plan.card.basic_energy:
                return plan.as_energy
        return None

    def _takers(self, state: State, scope: Scope) -> Sequence[Spot]:
        spots = self.to.spots(state, scope) if state.book.options.energy else ()
        own = [spot for spot in spots if spot.seat == state.player]
        if state.standing is NOTHING:
            return own
        energy = self._in_hand(state)
        return [
            s for s in own if energy is None or legality.holding(state, s, state.card(energy.card)) is None
        ]

    def possible(self, state: State, scope: Scope) -> bool:
        return self._in_hand(state) is not None and bool(self._takers(state, scope))

    def question(self, state: State) -> Question | None:
        prompt = f"Attach {self.type} Energy to which Pokémon?"
        question = ask_pokemon(state.player, "energy-to", prompt, self._takers(state, state.scope))
        return evolve(question, options=(DONE,)) if question and self._in_hand(state) is None else question

    def answer(self, table: Table, action: PickPokemon | Reply) -> None:
        if isinstance(action, PickPokemon) and (attached := self._in_hand(table)):
            table.attach(picked_spot(table.player, action), attached, HAND)

    def describe(self) -> str:
        return f"attach an extra {self.type} Energy from your hand to {self.to.describe('one')}"


@light_frozen
class MoveEnergy(Choice):
    """The player moves an Energy card of one type from one of their Pokémon to another."""

    type: Type = field(converter=as_type)
    origin: Spot | None = field(default=None, kw_only=True)

    _lives_on: ClassVar[str | None] = "energy"

    def _givers(self, state: State, scope: Scope) -> Iterator[Spot]:
        takers = _open_to_energy(state, scope)
        for spot in YOUR_POKEMON.spots(state, scope):
            if len(takers) > (spot in takers) and _energy_of_type(state, spot, self.type):
                yield spot

    def possible(self, state: State, scope: Scope) -> bool:
        return any(self._givers(state, scope))

    def question(self, state: State) -> Question | None:
        if self.origin is None:
            givers = self._givers(state, state.scope)
            return ask_pokemon(state.player, "energy-from", "Take Energy from which Pokémon?", givers)
        takers = [spot for spot in _open_to_energy(state, state.scope) if spot != self.origin]
        return ask_pokemon(state.player, "energy-to", "Move the Energy to which Pokémon?", takers)

    def answer(self, table: Table, action: PickPokemon) -> None:
        spot = picked_spot(table.player, action)
        if self.origin is None:
            table.push(evolve(self, origin=spot))
        else:
            table.push(MoveWhichEnergy(self.origin, spot, self.type))

    def describe(self) -> str:
        return f"move a {self.type} Energy card between two of your Pokémon"


@light_frozen
class MoveWhichEnergy(Choice):
    """The card is asked for only where those that may move differ."""

    origin: Spot
    to: Spot
    type: Type

    def question(self, state: State) -> Question | None:
        energies = _energy_of_type(state, self.origin, self.type) if self.origin.seat == self.to.seat else ()
        options = energy_options(state, energies)
        return ask(state.player, "move-energy", "Move which Energy?", options) if options else None

    def run(self, table: Table) -> None:
        if (question := self.question(table)) is None:
            return
        if len(question.options) > 1:
            table.pause(self, question)
        else:
            self._move(table, _energy_of_type(table, self.origin, self.type)[0])

    def answer(self, table: Table, action: PickCard) -> None:
        self._move(table, picked_energy(table, self.origin, action))

    def _move(self, table: Table, attached: AttachedEnergy) -> None:
        table.detach(self.origin, attached, RESOLVING)
        table.attach(self.to, attached, RESOLVING)


@light_frozen
class BecomeEnergy(Effect):
    """This Pokémon is Knocked Out, and its card joins another of yours as Energy of a type you name."""

    units: int

    _lives_on: ClassVar[str | None] = "energy"

    _homes: ClassVar[tuple[Cause, ...]] = (BY_ATTACK, BY_POWER)

    def possible(self, state: State, scope: Scope) -> bool:
        return state.book.options.energy and any(spot != scope.me for spot in _open_to_energy(state, scope))

    def run(self, table: Table) -> None:
        if self.possible(table, table.scope):
            table.push(BecomeWhichEnergy(self.units, None))

    def describe(self) -> str:
        return (
            "Knock Out this Pokémon, which gives up a prize, and attach its card to another of yours as "
            f"{self.units} Energy of a type you name"
        )


@light_frozen
class BecomeWhichEnergy(Choice):
    units: int
    host: Spot | None

    def question(self, state: State) -> Question | None:
        me = state.scope.me
        if me is None or self.units < 1:
            return None
        others = [spot for spot in _open_to_energy(state, state.scope) if spot != me]
        if self.host not in others:
            return ask_pokemon(state.player, "energy-to", "Attach it to which Pokémon?", others)
        return ask(
            state.player, "energy-type", "Provide which type of Energy?", type_options(state.book.types)
        )

    def answer(self, table: Table, action: PickPokemon | PickType) -> None:
        me = table.scope.me
        if isinstance(action, PickPokemon):
            table.push(BecomeWhichEnergy(self.units, picked_spot(table.player, action)))
        elif me is not None and self.host is not None:
            pokemon = table.at(me)
            table.emit(events.KnockedOut, *me, pokemon.card)
            table.memo().chosen = self.host  # so that the host is followed as the Bench closes up
            for held in pokemon.energy:
                table.announce(Moment.DISCARDED, about(me, card=held.card))
            zones = [DISCARD] * len(pokemon.cards())
            zones[len(pokemon.beneath)] = RESOLVING
            table.dismantle(me, zones[0], zones[1:])
            attached = AttachedEnergy(pokemon.card.id, LETTER_OF[action.chosen] * self.units)
            table.attach(table.scope.chosen or self.host, attached, RESOLVING)
            table.push(TakePrize(1 - me.seat))
