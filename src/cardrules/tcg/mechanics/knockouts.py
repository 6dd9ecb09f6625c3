"""Knock-outs, prizes, promotion, and the ways to win."""

from typing import Final

from cardrules.core.building import light_frozen
from cardrules.tcg.mechanics.questions import ask_pokemon
from cardrules.tcg.mechanics.setup import begin_sudden_death
from cardrules.tcg.mechanics.triggers import REACT
from cardrules.tcg.model import events, in_force
from cardrules.tcg.model.actions import PickPokemon, PickZone
from cardrules.tcg.model.bases import Choice, Effect, FixedEffect, Question, ask
from cardrules.tcg.model.clauses import OF_PLAYER, about
from cardrules.tcg.model.enums import DISCARD, HAND, POKEMON, PRIZES
from cardrules.tcg.model.places import SPOTS, Spot
from cardrules.tcg.model.points import STALE, Moment, Stat
from cardrules.tcg.model.rule_index import ENERGY_LOCK, POWER_LOCK
from cardrules.tcg.model.state import State
from cardrules.tcg.model.table import Table


class Settle(FixedEffect):
    """Ends an effect: reactions, Knock Outs and prizes, and then someone wins or the gaps are filled.

    At each stage the player whose turn it is goes last.
    """

    __slots__ = ()

    def run(self, table: Table) -> None:
        if table.scope.card is not None:
            table.discard_played()
        fallen = [] if table.waiting else _fallen(table)
        if table.waiting or ((fallen or _SETTLING in table.standing) and _announce_next(table, fallen)):
            table.push(REACT, self)
            return
        first, second = table.sides
        if fallen:
            table.push(*_knock_out(table, fallen), self)
        elif not (first.prizes and second.prizes and first.team[0].card.hp and second.team[0].card.hp):
            _conclude(table)


SETTLE: Final = Settle()
_HP, _CARD, _SETTLING = Stat.HP, Stat.CARD, Moment.SETTLING
_UNSETTLING: Final = frozenset((_HP, _CARD, _SETTLING, POWER_LOCK, ENERGY_LOCK))


def may_need_settling(state: State) -> bool:
    """Whether a step that does no damage might still lead to a reaction or a Knock Out."""
    return bool(state.waiting) or not _UNSETTLING.isdisjoint(state.standing)


def _announce_next(table: Table, fallen: list[Spot]) -> bool:
    """Goes through the moments that come before a Knock Out, up to the first that something reacts to."""
    index = in_force.touched(table)
    if not index:
        return False
    if _SETTLING in index and not table.scope.notes.watched:
        table.note(watched=True)
        table.announce(_SETTLING, OF_PLAYER[table.turn_player])
    for moment, note in ((Moment.WOULD_FALL, "doomed"), (Moment.KNOCKED_OUT, "fallen")) if fallen else ():
        for spot in fallen if moment in index else ():
            if not table.waiting and spot not in (told := getattr(table.scope.notes, note)):
                table.note(**{note: (*told, spot)})
                table.announce(moment, about(spot, table.scope.me))
    return bool(table.waiting)


def _fallen(state: State) -> list[Spot]:
    index = in_force.touched(state) if state.standing is STALE else state.standing
    if not index or (_HP not in index and _CARD not in index):
        for pokemon in state.sides[0].team + state.sides[1].team:
            if pokemon.damage:
                card = pokemon.card
                if pokemon.damage >= card.hp or (card.power is not None and card.power.rule.transforms):
                    break
        else:  # as nearly always, each has some of its printed HP left
            return []
    fallen = []
    for seat in (0, 1):
        for spot, pokemon in zip(SPOTS[seat], state.sides[seat].team, strict=False):
            if (
                pokemon.damage
                and in_force.hp_left(state, spot) <= 0
                and not _has_nothing_to_copy(state, spot)
            ):
                fallen.append(spot)
    me, bonded = state.scope.me, state.scope.bonded
    if bonded and me is not None and me not in fallen and not set(bonded).isdisjoint(fallen):
        fallen.append(me)
    return fallen


def _has_nothing_to_copy(state: State, spot: Spot) -> bool:
    """A copy's HP is not judged in the gap between one opposing Active and the next."""
    power = state.at(spot).card.power
    return (
        power is not None
        and power.rule.transforms
        and spot.place == 0
        and state.at(spot).status is None
        and not state.sides[1 - spot.seat].has_active
    )


def _knock_out(table: Table, fallen: list[Spot]) -> list[Effect]:
    # All fall at once, so who gives a prize is read before any of them leaves.
    takers = [1 - spot.seat for spot in fallen if in_force.acts_as(table, spot).kind is POKEMON]
    for spot in sorted(fallen, reverse=True):
        table.emit(events.KnockedOut, *spot, table.at(spot).card)
        table.remove(spot, DISCARD)
    return [_TAKE_PRIZE[seat] for seat in sorted(takers, key=table.player.__eq__)]


def _conclude(table: Table) -> None:
    sides = table.sides
    wiped_out = [len(side.team) == 1 and not side.has_active for side in sides]
    ways = [(not sides[seat].prizes) + wiped_out[1 - seat] for seat in (0, 1)]
    if ways[0] != ways[1]:
        winner = int(ways[1] > ways[0])
        table.end_game(winner, "no-pokemon" if sides[winner].prizes else "prizes")
    elif ways[0]:
        begin_sudden_death(table)
    else:
        if table.scope.notes.watched:
            table.note(watched=False)
        table.push(_PROMOTE[1 - table.player], _PROMOTE[table.player], SETTLE)


@light_frozen
class TakePrize(Choice):
    """A seat takes a prize. While nobody has seen any they are all alike, so it is not asked which."""

    seat: int

    def run(self, table: Table) -> None:
        side = table.sides[self.seat]
        if any(side.prizes_seen):
            Choice.run(self, table)
        elif side.prizes:
            self._take(table, 0)

    def question(self, state: State) -> Question | None:
        options = tuple(PickZone(PRIZES, False, at + 1) for at in range(len(state.sides[self.seat].prizes)))
        return ask(self.seat, "prize", "Take which prize?", options) if options else None

    def answer(self, table: Table, action: PickZone) -> None:
        self._take(table, (action.number or 1) - 1)

    def _take(self, table: Table, at: int) -> None:
        side = table.side(self.seat)
        prizes, seen = side.prizes, side.prizes_seen
        side.prizes, side.prizes_seen = prizes[:at] + prizes[at + 1 :], seen[:at] + seen[at + 1 :]
        table.receive(self.seat, prizes[at], PRIZES, HAND, seen[at], at)


@light_frozen
class Promote(Choice):
    """A seat with no Active Pokémon sends one in from the Bench."""

    seat: int

    def question(self, state: State) -> Question | None:
        side = state.sides[self.seat]
        if side.has_active:
            return None
        bench = SPOTS[self.seat][1 : len(side.team)]
        return ask_pokemon(self.seat, "promote", "Which Pokémon becomes Active?", bench)

    def answer(self, table: Table, action: PickPokemon) -> None:
        table.switch_in(SPOTS[self.seat][action.place])


_TAKE_PRIZE: Final = (TakePrize(0), TakePrize(1))
_PROMOTE: Final = (Promote(0), Promote(1))
