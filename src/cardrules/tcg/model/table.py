"""The table that instructions change: its Pokémon, what lies on them, and the moments that it announces."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from attrs import evolve

from cardrules.core.building import copier
from cardrules.core.errors import CardDefinitionError
from cardrules.core.values import GameEnded, Outcome
from cardrules.tcg.model import events
from cardrules.tcg.model.bases import NO_RULE
from cardrules.tcg.model.clauses import about
from cardrules.tcg.model.drafts import ScopeDraft, thaw_scope
from cardrules.tcg.model.enums import (
    AS_ENERGY,
    AS_POKEMON,
    AS_REMAINS,
    BY_ATTACK,
    BY_POWER,
    DISCARD,
    HAND,
    IN_PLAY,
    RESOLVING,
    Condition,
    Role,
    Until,
    Zone,
)
from cardrules.tcg.model.piles import Piles, check_pile
from cardrules.tcg.model.places import PLACES, SPOTS, AttachedEnergy, CardId, Pile, Spot, sorted_in, without
from cardrules.tcg.model.points import Moment
from cardrules.tcg.model.rule_index import NOTHING
from cardrules.tcg.model.state import IDLE, NO_NOTES, VACANCY, Frame, Mark, amended, fresh_pokemon, make_frame
from cardrules.tcg.model.state_draft import frozen_scope


class Table(Piles):
    """The game while a move is being applied: what an instruction reads and changes.

    It has a state's fields, and its methods keep the cards, what each seat knows and the events
    in step. Never keep a table, or anything that it returned, once ``run`` is over.
    """

    __slots__ = ()

    def end_game(self, winner: int, reason: str) -> None:
        while self.suspended:
            self.resume()
        self.act_as(self.turn_player)
        self.discard_played()
        self.outcome = Outcome(winner, reason)
        self.stack, self.question, self.waiting = (), None, ()
        self.emit(GameEnded, self.outcome)

    def discard_played(self) -> None:
        """Discards the Trainer being played, unless it has found a place on the table."""
        if (card := self.scope.card) is not None:
            self.memo().card = None
            self.carry(self.player, card, RESOLVING, DISCARD)

    def bench(self, seat: int, card: CardId, source: Zone, *, played: bool = True) -> Spot:
        """Puts a card onto the Bench, which must have room. It is ``played`` unless the opponent did it."""
        side = self.side(seat)
        spot = SPOTS[seat][len(side.team)]
        self.carry(seat, card, source, IN_PLAY, spot[1], secret=not self.turn, role=AS_POKEMON)
        arrival = self.book.cards[card]
        side.team += (fresh_pokemon(arrival, self.turn),)
        if arrival.power is not None or arrival.rule is not NO_RULE:
            self.rule_added(self.book.plans[card].points)
        if arrival.power is not None:
            self.holders_changed()
        # A Trainer that is played as a Pokémon has come from the hand too.
        if self.standing is not NOTHING and played and (source is HAND or source is RESOLVING):
            self._announce_arrival(spot, card, _BENCHED)
        return spot

    def _announce_arrival(self, spot: Spot, card: CardId, moments: tuple[Moment, ...]) -> None:
        for moment in moments:
            # Only a card's own rule hears that it has been played.
            if moment in self.standing and (moment is not _PLAYED or moment in self.book.plans[card].points):
                self.announce(moment, about(spot, card=card))

    def attach(self, spot: Spot, attached: AttachedEnergy, source: Zone) -> None:
        card = attached[0]
        self.carry(spot[0], card, source, IN_PLAY, spot[1], AS_ENERGY)
        pokemon = self.pokemon(spot)
        pokemon.energy = sorted_in(pokemon.energy, attached)
        if card in self.book.ruled_energy:
            self.rule_added(self.book.plans[card].points)
        if self.standing is not NOTHING:
            self._announce_arrival(spot, card, _ATTACHED if source is HAND else _ATTACHED[-1:])

    def detach(self, spot: Spot, attached: AttachedEnergy, target: Zone) -> None:
        if attached[0] in self.book.ruled_energy:
            if target is DISCARD:
                self.announce(Moment.DISCARDED, about(spot, card=attached[0]))
            self.rules_changed()
        pokemon = self.pokemon(spot)
        pokemon.energy = without(pokemon.energy, attached)
        self.carry(spot[0], attached[0], IN_PLAY, target, spot[1], AS_ENERGY)

    def evolve(self, spot: Spot, card: CardId, source: Zone = HAND) -> None:
        self.carry(spot[0], card, source, IN_PLAY, spot[1])
        pokemon = self.pokemon(spot)
        self.restack(spot, (*pokemon.beneath, pokemon.card.id, card))
        if self.standing is not NOTHING:
            self._announce_arrival(spot, card, _EVOLVED if source is HAND else _EVOLVED[-1:])

    def restack(self, spot: Spot, stages: Pile) -> None:
        """Makes a Pokémon these stages, which cures it as evolving does."""
        pokemon = self.pokemon(spot)
        old, new = pokemon.card, self.book.cards[stages[-1]]
        pokemon.beneath, pokemon.card = stages[:-1], new
        pokemon.evolved, pokemon.last_attack = self.turn, None
        if self.book.plans[old.id].points:
            self.rules_changed()
        else:
            self.rule_added(self.book.plans[new.id].points)
            if old.power or new.power:
                self.holders_changed()
        if pokemon.marks:
            self.drop_marks(spot, lambda mark: mark.cause is BY_POWER or mark.until is Until.EVOLVES)
            if spot[1]:
                self.drop_marks(spot, _ends_with_active)
        if not spot[1]:
            self._refresh_active(spot[0])

    def add_damage(self, spot: Spot, points: int) -> None:
        """Puts damage on a Pokémon, past all protection. Negative ``points`` heal, down to none."""
        points = max(points, -self.sides[spot[0]].team[spot[1]].damage)
        if points:
            pokemon = self.pokemon(spot)
            pokemon.damage += points
            if self.log is not None:
                cause, name = self.scope.cause, self.scope.name
                self.emit(events.DamageChanged, *spot, pokemon.card, points, cause=cause, cause_name=name)

    def add_condition_damage(self, seat: int, points: int, name: str) -> None:
        """Hurts an Active Pokémon between turns, in the ``name`` of a special condition."""
        since = len(self.log) if self.log else 0
        self.add_damage(SPOTS[seat][0], points)
        self.explain_damage(since, SPOTS[seat][0], cause_name=name)

    def explain_damage(self, since: int, spot: Spot | None, **facts: Any) -> None:
        """Corrects the events from number ``since`` on that tell of damage to a Pokémon, or to any."""
        if self.log is not None:
            for at, event in enumerate(self.log[since:], since):
                if isinstance(event, events.DamageChanged) and spot in (None, (event.seat, event.place)):
                    self.log[at] = evolve(event, **facts)

    def set_conditions(self, seat: int, status: Condition | None, poison: int, burned: bool) -> None:
        active = self.sides[seat].team[0]
        if active.status is not status or active.poison != poison or active.burned is not burned:
            active = self.pokemon(SPOTS[seat][0])
            active.status, active.poison, active.burned = status, poison, burned
            if active.card.power is not None:
                self.holders_changed()
            self.emit(events.ConditionChanged, seat, active.card, active.conditions)

    def add_mark(self, spot: Spot, mark: Mark) -> None:
        """Trainers pile up. Any other effect replaces an older one of its name and kind."""
        pokemon = self.pokemon(spot)
        if mark.card is not None:
            pokemon.marks += (mark,)
        else:
            others = [
                m for m in pokemon.marks if m.card or (m.name, type(m.rule)) != (mark.name, type(mark.rule))
            ]
            pokemon.marks = (*others, mark)
        if mark.rule._indexed and mark.card is not None:
            self.rule_added(mark.rule._filed_under)
        elif mark.rule._indexed:  # it may have replaced another
            self.rules_changed()
        if self.log is not None:
            self._report_effect(*spot, mark, began=True)

    def drop_marks(self, spot: Spot, ended: Callable[[Mark], bool], target: Zone = DISCARD) -> None:
        for mark in self.at(spot).marks:
            if ended(mark):
                self.drop_mark(spot, mark, target)

    def drop_mark(self, spot: Spot, mark: Mark, target: Zone = DISCARD) -> None:
        """Ends one lasting effect. A card that lay there to show it goes to ``target``."""
        pokemon = self.pokemon(spot)
        pokemon.marks = without(pokemon.marks, mark)
        self._mark_ended(spot[0], spot[1], mark, target)

    def add_player_effect(self, seat: int, mark: Mark) -> None:
        self.side(seat).effects += (mark,)
        if not mark.is_note:
            self.rule_added(mark.rule._filed_under)
        self._report_effect(seat, None, mark, began=True)

    def drop_player_effects(self, seat: int, ended: Callable[[Mark], bool]) -> None:
        for mark in self.sides[seat].effects:
            if ended(mark):
                side = self.side(seat)
                side.effects = without(side.effects, mark)
                self._mark_ended(seat, None, mark, DISCARD)

    def _mark_ended(self, seat: int, place: int | None, mark: Mark, target: Zone) -> None:
        if mark.rule._indexed or (place is None and not mark.is_note):
            self.rules_changed()
        if self.log is not None:
            self._report_effect(seat, place, mark, began=False)
        if mark.card is not None:
            self.carry(seat, mark.card, IN_PLAY, target, place, role=Role.TRAINER)

    def _report_effect(self, seat: int, place: int | None, mark: Mark, *, began: bool) -> None:
        holder = None if place is None else self.sides[seat].team[place].card
        self.emit(events.EffectChanged, seat, place, mark.name, began, holder=holder, is_note=mark.is_note)

    def discard_stadium(self) -> None:
        if self.stadium is not None:
            self.carry(self.stadium_owner, self.stadium.id, Zone.STADIUM, DISCARD)
            if self.stadium.rule._indexed:
                self.rules_changed()
            self.stadium, self.stadium_owner = None, 0

    def place_stadium(self, seat: int, card: CardId, source: Zone) -> None:
        self.discard_stadium()
        self.carry(seat, card, source, Zone.STADIUM)
        self.stadium, self.stadium_owner, self.stadium_used = self.card(card), seat, False
        if self.stadium.rule._indexed:
            self.rule_added(self.stadium.rule._filed_under)

    def switch_in(self, spot: Spot) -> None:
        """Makes a Benched Pokémon Active. The old Active, if there is one, is cured and takes its place.

        Raises:
            CardDefinitionError: No Pokémon stands there.
        """
        seat, place = spot
        self._check_occupied(spot, "switch_in")
        swaps = self.sides[seat].team[0].card.hp > 0
        # It is announced before the switch ends what the Active holds.
        if swaps and _SWITCHED_OUT in self.standing:
            self.announce(_SWITCHED_OUT, about(SPOTS[seat][0], spot))
        self._refresh_active(seat)
        team = self.sides[seat].team
        self._rearrange(seat, _SWAPPED[place][: len(team)] if swaps else _PROMOTED[place][: len(team) - 1])
        if self.log is not None:
            self.emit(events.Switched, seat, place, team[place].card)
        if _SWITCHED_IN in self.standing:
            self.announce(_SWITCHED_IN, about(SPOTS[seat][0], spot if swaps else None))

    def remove(self, spot: Spot, target: Zone, *, basic_to: Zone | None = None) -> None:
        """Takes a Pokémon out of play, and moves its cards to ``target``, or its Basic to ``basic_to``.

        Raises:
            CardDefinitionError: No Pokémon stands there, or a zone is not a hand, deck or discard pile.
        """
        self._check_occupied(spot, "remove")
        check_pile(target, "remove")
        check_pile(basic_to := basic_to or target, "remove")
        basic, *others = self.at(spot).cards()
        if self.standing is not NOTHING and Moment.DISCARDED in self.standing:
            for card, zone in [(basic, basic_to), *[(card, target) for card in others]]:
                if zone is DISCARD:
                    self.announce(Moment.DISCARDED, about(spot, card=card))
        self.dismantle(spot, basic_to, [target] * len(others))

    def dismantle(self, spot: Spot, basic_to: Zone, others_to: Iterable[Zone]) -> None:
        """Takes a Pokémon off the table, and sends its Basic and each of its other cards to a zone."""
        seat, place = spot
        side = self.side(seat)
        basic, *others = side.team[place].cards()
        secret = side.team[place].hidden is not None and basic_to is not DISCARD
        if place:
            self._rearrange(seat, (*range(place), *range(place + 1, len(side.team))))
        else:
            self._rearrange(seat, (_NOBODY, *range(1, len(side.team))))
            self._refresh_active(seat)
        if self.standing is not NOTHING:
            self.rules_changed()
        self.carry(seat, basic, IN_PLAY, basic_to, place, secret=secret, role=AS_POKEMON)
        for card, zone in zip(others, others_to, strict=True):
            self.carry(seat, card, IN_PLAY, zone, place, role=AS_REMAINS)

    def _any_power(self) -> bool:
        """A Power that does not work now, such as a copy's on the Bench, may work after a move."""
        for pokemon in self.sides[0].team + self.sides[1].team:  # noqa: SIM110 - quicker than a generator
            if pokemon.card.power is not None:
                return True
        return False

    def _check_occupied(self, spot: Spot, method: str) -> None:
        seat, place = spot
        team = self.sides[seat].team
        if seat < 0 or not 0 <= place < len(team) or not team[place].card.hp:
            raise CardDefinitionError(f"table.{method} found no Pokémon at {spot}.")

    def _refresh_active(self, seat: int) -> None:
        """Ends what lasts only while this seat's Active Pokémon stays as it is."""
        active = self.sides[seat].team[0]
        if active.status or active.poison or active.burned:
            self.set_conditions(seat, None, 0, False)
        if active.marks:
            self.drop_marks(SPOTS[seat][0], _ends_with_active)
        if self.sides[1 - seat].team[0].marks:
            self.drop_marks(SPOTS[1 - seat][0], _ends_with_either)

    def _rearrange(self, seat: int, order: tuple[int, ...]) -> None:
        """Puts the Pokémon from these places in this order, and has every scope follow them."""
        side = self.side(seat)
        before, team = (*side.team, VACANCY), []
        for place in order:
            team.append(before[place])
        side.team = tuple(team)
        if self.powers != () or self.standing is not NOTHING or self._any_power():
            self.holders_changed()
        if self.scope is not IDLE:
            _follow(self.memo(), seat, order)
        if self.waiting or self.suspended:
            self.waiting = _all_followed(self.waiting, seat, order)
            self.suspended = _all_followed(self.suspended, seat, order)


def _all_followed(frames: tuple[Frame, ...], seat: int, order: tuple[int, ...]) -> tuple[Frame, ...]:
    followed = []
    for frame in frames:
        scope = frozen_scope(_follow(thaw_scope(frame.scope), seat, order))
        followed.append(make_frame(frame.seat, scope, frame.effects))
    return tuple(followed)


def _follow(memo: ScopeDraft, seat: int, order: tuple[int, ...]) -> ScopeDraft:
    def follow(spot: Spot | None) -> Spot | None:
        if spot is None or spot[0] != seat:
            return spot
        return SPOTS[seat][order.index(spot[1])] if spot[1] in order else None

    def remaining(spots: tuple[Spot, ...]) -> tuple[Spot, ...]:
        return spots and tuple(filter(None, map(follow, spots)))

    memo.me, memo.chosen = follow(memo.me), follow(memo.chosen)
    memo.queue = memo.queue and tuple(map(follow, memo.queue))
    memo.dodges = memo.dodges and tuple([(now, hit) for spot, hit in memo.dodges if (now := follow(spot))])
    memo.bonded = remaining(memo.bonded)
    if (notes := memo.notes) is not NO_NOTES:
        doomed, fallen = remaining(notes.doomed), remaining(notes.fallen)
        memo.notes = amended(notes, {"other": follow(notes.other), "doomed": doomed, "fallen": fallen})
    return memo


def _ends_with_active(mark: Mark) -> bool:
    return (mark.cause is BY_ATTACK and mark.until not in _OUTLAST_THE_BENCH) or mark.until in _NEED_ACTIVE


def _ends_with_either(mark: Mark) -> bool:
    return mark.until is Until.EITHER_LEAVES or mark.until is Until.EITHER_BENCHED


_PLAYED, _SWITCHED_OUT, _SWITCHED_IN = Moment.PLAYED, Moment.SWITCHED_OUT, Moment.SWITCHED_IN
# What a card from the hand sets off. One from elsewhere sets off only the last, and a Basic nothing.
_ATTACHED: Final = (_PLAYED, Moment.ENERGY_ATTACHED, Moment.GAINED_ENERGY)
_EVOLVED: Final = (_PLAYED, Moment.EVOLVED)
_BENCHED: Final = (_PLAYED, Moment.BENCHED)
_NOBODY: Final = -1
# For each Bench place, where the Pokémon stood before it came forward: past an Active, or into a gap.
_SWAPPED: Final = [tuple({0: place, place: 0}.get(at, at) for at in PLACES) for place in PLACES]
_PROMOTED: Final = [(place, *(at for at in PLACES[1:] if at != place)) for place in PLACES]
_NEED_ACTIVE: Final = (Until.BENCHED, Until.EITHER_LEAVES, Until.EITHER_BENCHED)
_OUTLAST_THE_BENCH: Final = (Until.LEAVES_PLAY, Until.EVOLVES)
thaw: Final = copier(Table)
