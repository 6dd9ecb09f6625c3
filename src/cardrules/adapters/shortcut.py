"""The compact observation of a plain table, read straight from its state.

Building a view costs as much as a move does. A table is plain if its Pokémon are all as printed and the
decks and prizes are unseen. A view would then only copy the state, so the same numbers need none.
"""

from itertools import compress
from operator import attrgetter, is_not
from typing import Final

from cardrules import tcg
from cardrules.adapters.compact import FIGURES, SIDE, TURN, CompactObserver
from cardrules.adapters.observing import Array
from cardrules.tcg.model import in_force
from cardrules.tcg.model.bases import NO_RULE, Choice, Rule
from cardrules.tcg.model.enums import TYPE_OF
from cardrules.tcg.model.places import PLACES, Pile
from cardrules.tcg.model.state import Pokemon, Side

_PLACES: Final = len(PLACES)
_COLORLESS: Final = tcg.Type.COLORLESS
_HOOKS: Final = attrgetter("type", "weakness", "resistance", "energy")
_NOBODY: Final[tuple[Pokemon | None, ...]] = (None,) * _PLACES


class Shortcut(CompactObserver):
    """It has a buffer of its own, and knows a part that has not changed because the state shares it."""

    def _forget(self) -> None:
        super()._forget()
        self._plain: list[Side | None] = [None, None]
        self._written = [_NOBODY, _NOBODY]
        self._prizes = [0, 0]
        self._shown: list[Pile] = [(), ()]

    def observe_state(self, state: tcg.State, seat: int) -> Array | None:
        """The observation of a seat's view, or ``None`` if the table is not plain."""
        if not state.turn or state.outcome or in_force.touched(state):
            return None
        if state.stadium is not None and _changes_a_pokemon(state.stadium.rule):
            return None
        with self._lock:
            first, second = state.sides
            if first is not self._plain[0] and not _is_plain(first):
                return None
            if second is not self._plain[1] and not _is_plain(second):
                return None
            try:
                self._write_state(state, seat)
            except BaseException:
                self._forget()  # the buffer is half written
                raise
            return self._vector[self._picks[seat]]

    def _write_state(self, state: tcg.State, viewer: int) -> None:
        numbers, turn, question = self._numbers, state.turn, state.question
        TURN.pack_into(
            numbers,
            0,
            0,
            1,  # the phase is play
            0,
            turn / 100,
            turn == 1,
            state.retreats,
            state.energy_played,
            state.power_played,
            state.stadium_used,
            state.sudden_death,
            0,
            viewer == 0,
            viewer == 1,
            state.moves / 100,
            0,
        )
        own = state.sides[viewer]
        if own.hand != self._hands[viewer]:
            self._hands[viewer] = own.hand
            self._count_ids("hand", viewer, own.hand)
        if own.deck_list is not self._decks[viewer]:
            self._decks[viewer] = own.deck_list
            self._count_ids("deck_list", viewer, own.deck_list._ids)
        if state.stadium is not self._stadium:
            self._write_stadium(state.stadium)
        if question is not None:
            trainer = state.resolving
            self._write_question(
                question, state.scope.name, state.card(trainer) if trainer else None, state.stack, state.scope
            )
            if question.seat == viewer and isinstance(asker := state.stack[0], Choice) and asker.searches:
                self._count_ids("searching", 0, own.deck)
        elif self._asked:
            self._clear_question()
        aged: set[tuple[int, int]] | None = None
        if turn != self._turn:
            if turn < self._turn:
                self._plain = [None, None]
                self._aging = {(seat, place) for seat in (0, 1) for place in range(_PLACES)}
            aged, self._turn, self._aging = self._aging, turn, set()
        mover, player = question.seat if question else state.player, state.player ^ state.out_of_turn
        for seat, side in enumerate(state.sides):
            SIDE.pack_into(
                numbers,
                TURN.size + seat * SIDE.size,
                seat == mover,
                seat == player,
                state.stadium is not None and seat == state.stadium_owner,
                len(side.hand) / 10,
                len(side.deck) / 10,
                len(side.prizes),
                0,
                side.trainers_barred,
            )
            shown = side.hand if state.powers and in_force.hand_is_open(state, seat) else side.shown
            if shown != self._shown[seat]:
                self._shown[seat] = shown
                self._count_ids("known_hand", seat, shown)
            if side is not self._plain[seat]:
                self._plain[seat] = side
                if len(side.prizes) != self._prizes[seat]:
                    self._prizes[seat] = len(side.prizes)
                    self._list("known_prizes", seat, [None] * len(side.prizes))
                if side.discard != self._discards[seat]:
                    self._write_discard(seat, side.discard, str)
                before = self._written[seat]
                team = self._written[seat] = side.team + _NOBODY[len(side.team) :]
                for place in compress(range(_PLACES), map(is_not, team, before)):
                    self._write_record(state, seat, place)
                    if aged:
                        aged.discard((seat, place))
        for seat, place in aged or ():
            self._write_record(state, seat, place)

    def _write_record(self, state: tcg.State, seat: int, place: int) -> None:
        pokemon, row, numbers = self._written[seat][place], seat * _PLACES + place, self._numbers
        cards, column = self._clear("cards", row), self._column
        conditions = 0 if place else self._clear("conditions", seat)
        if pokemon is None or not (place or pokemon.card.hp):
            return
        card, options, turn = pokemon.card, state.book.options, state.turn
        numbers[cards + column[card.id]] = 1
        for earlier in pokemon.beneath:
            numbers[cards + column[earlier]] += 1
        energy = self._at["energy"][row]
        for attached, units in pokemon.energy:
            numbers[cards + column[attached]] += 1
            for unit in units:
                numbers[energy + self._type[TYPE_OF.get(unit, _COLORLESS)]] += 1
        if not place and (pokemon.status or pokemon.poison or pokemon.burned):
            for condition in pokemon.conditions:
                numbers[conditions + self._condition[condition]] = 1
        if pokemon.last_attack is not None:
            self._write_last_attack(seat, place, pokemon.last_attack)
        power_used = pokemon.power_used >= (1 if options.powers == "each-per-game" else turn)
        is_new = turn in (pokemon.entered, pokemon.evolved)
        if power_used or is_new:
            self._aging.add((seat, place))
        code, type_code = self._card_code[card.id], self._type_code
        FIGURES.pack_into(
            numbers,
            4 * self._at["figures"][row],
            1,
            card.hp / 100,
            pokemon.damage / 100,
            pokemon.poison / 10,
            card.stage,
            card.retreat,
            len(pokemon.energy),
            0,
            0,
            power_used,
            is_new,
            code,
            type_code[card.type],
            type_code[card.weakness] if options.weakness else 0,
            type_code[card.resistance] if options.resistance != "none" else 0,
            0,
            0,
            code,
        )

    def _count_ids(self, part: str, row: int, cards: Pile) -> None:
        start, numbers, column = self._clear(part, row), self._numbers, self._column
        for card in cards:
            numbers[start + column[card]] += 1


def _is_plain(side: Side) -> bool:
    if side.top or side.effects or side.aside or any(side.prizes_seen):
        return False
    for pokemon in side.team:
        power = pokemon.card.power
        if pokemon.marks or pokemon.hidden or (power is not None and _changes_a_pokemon(power.rule)):
            return False
    power = side.team[0].card.power
    return power is None or not power.rule.transforms


def _changes_a_pokemon(rule: Rule) -> bool:
    """Whether a rule has any of the hooks that a view asks."""
    return rule is not NO_RULE and _HOOKS(type(rule)) != _HOOKS(Rule)
