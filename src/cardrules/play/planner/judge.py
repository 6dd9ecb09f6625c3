"""How good a table is for one seat, in points of damage, if the opponent were to move next."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import Final

from attrs import define

from cardrules.play.appraisal import Units, team, units_on
from cardrules.play.planner.hand import Hand
from cardrules.play.planner.matchups import Matchups
from cardrules.tcg import Card, Condition, Kind, PokemonView, SideView, View

WIN: Final = 2000.0
#: The worth of a prize, by how many its taker has left. The early ones decide less than the table does.
_PRIZES: Final = (0.0, 130.0, 110.0, 85.0, 70.0, 60.0, 55.0, 50.0, 50.0, 50.0, 50.0)
_PRIZES_TO_GO: Final = tuple(accumulate(_PRIZES))
#: What a blow that would end the game adds to a knock-out.
_LAST_STAND: Final = 240.0
#: What a lone Pokémon's player would give for a second one, beyond its place on the Bench.
_ALONE: Final = 25.0
#: The share of a prize that damage has earned by the time that it has used up a Pokémon's HP.
_WOUNDED: Final = 0.5
_HP: Final = 0.18
#: Most Tools act later than a plan can see, so each counts as a little more than a Trainer in the hand.
_ACTIVE_TOOL: Final = 20.0
_BENCHED_TOOL: Final = 12.0
_STAGE: Final = 10.0
_POWER: Final = 8.0
_REPEATABLE_POWER: Final = 25.0
#: The weight of a Pokémon's best attack, and what each HP that it has left adds to that weight.
_ATTACK: Final = 0.1
_ATTACK_PER_HP: Final = 0.021
#: An attacker is easier to replace where it needs no Energy.
_WITHOUT_ENERGY: Final = 0.6
#: How much an attack counts, by the units of Energy that it lacks.
_BUILT: Final = (1.0, 0.68, 0.44, 0.26, 0.14, 0.08)
_USABLE_NEXT_TURN: Final = (1.0, 0.7, 0.12, 0.0, 0.0, 0.0)
_ENERGY: Final = 10.0
#: How much of the gain from evolving counts now, if the later stage is held or only in the deck list.
_HELD_STAGE: Final = 0.7
_LATER_STAGE: Final = 0.35
#: By the number of Pokémon in play.
_NUMBERS: Final = (-100.0, -45.0, -12.0, 0.0, 0.0, -7.0, -20.0)
#: How much a Pokémon's attacks count, from the best of a team to the worst. Only one attacks at a time.
_RANKS: Final = (1.0, 0.8, 0.5, 0.4, 0.35, 0.3)
_THEIR_BLOW: Final = 0.7
_OUR_BLOW: Final = 0.5
#: How likely a Benched Pokémon is to attack next when the Active cannot retreat.
_BY_LUCK: Final = 0.25
#: How likely it is, by the Energy that the Active lacks for a retreat.
_BY_RETREAT: Final = (0.7, 0.42, _BY_LUCK)
_BY_FREE_RETREAT: Final = 0.9
_HINDRANCE: Final = {Condition.PARALYZED: 0.1, Condition.ASLEEP: 0.1, Condition.CONFUSED: 0.5}
_CONDITION: Final = 10.0
_THEIR_CARD: Final = 5.0
#: What running out of cards first would cost, and the weight of the turns that a prize takes.
_DECK_RACE: Final = 350.0
_LOW_DECK: Final = 150.0
_PACE: Final = 0.9
_SLOWEST_PACE: Final = 2.7
#: The turns in which nobody expects a prize.
_OPENING: Final = 8


@define(eq=False)
class _Fighter:
    """A Pokémon in play, appraised. Equal ones are one object, which is quick to look up."""

    card: str
    hp_left: int
    lacking: tuple[int, ...]
    reach: float  # how likely it is to make way for a Benched attacker
    body: float  # its worth apart from its attacks
    attacks: float
    per_damage: float  # what each point of damage takes off its worth
    loss: float  # what its knock-out would cost


class Judge:
    """Scores the views that one decision can lead to."""

    def __init__(self, matchups: Matchups, view: View, seat: int) -> None:
        self._matchups, self._seat = matchups, seat
        self.hand = Hand(matchups, view, seat)
        self._later_stages = _later_stages(view)
        self._pace = _turns_per_prize(matchups, view)
        self._fighters: dict[tuple[object, ...], _Fighter] = {}
        # Views share the Pokémon that a move left alone. An entry holds its view, to keep the ``id`` its own.
        self._seen: dict[int, tuple[_Fighter, float, PokemonView]] = {}
        self._team_worths: dict[tuple[_Fighter, ...], float] = {}
        self._threats: dict[tuple[object, ...], tuple[float, float]] = {}

    def score(self, view: View, known: Sequence[Card], drawn: int = 0, shield: float = 1.0) -> float:
        """Score a view whose hand is the ``known`` cards and ``drawn`` others.

        ``shield`` is the share of the opposing Active's damage that lasting effects let through.
        """
        if view.outcome is not None:
            return WIN if view.outcome.winner == self._seat else -WIN
        mine, theirs = view.sides[self._seat], view.sides[1 - self._seat]
        ours = self._team(mine, _PRIZES[theirs.prizes_left], own=True)
        others = self._team(theirs, _PRIZES[mine.prizes_left], own=False)
        points = self._standing(mine, ours) - self._standing(theirs, others)
        points += self.hand.worth(known, drawn, view, self._seat) - _THEIR_CARD * min(theirs.hand_size, 12)
        if self._matchups.options["deck_out"]:
            points += _deck_race(mine, theirs, self._pace)
        if mine.active is None or theirs.active is None:
            return points
        stake = _LAST_STAND if theirs.prizes_left == 1 or not mine.bench else 0
        if drawn and not mine.bench and view.player == self._seat:  # a Basic among them can still be Benched
            rescue = self.hand.chance_of_a_basic(drawn)
            points += _ALONE * rescue
            stake *= 1 - rescue * (theirs.prizes_left > 1)
        threat, fall = self._best_blow(others, ours[0], _freedom(theirs.active), shield, stake)
        stake = _LAST_STAND / 2 if mine.prizes_left == 1 or not theirs.bench else 0
        confused = Condition.CONFUSED in mine.active.conditions
        reply, _ = self._best_blow(ours, others[0], 0.5 if confused else 1.0, 1.0, stake)
        if fall:
            revenge = max([self._blow(one, others[0], 1.0, stake)[0] for one in ours[1:]], default=0.0)
            reply += 0.8 * fall * (revenge - reply)
        return points - _THEIR_BLOW * threat + _OUR_BLOW * reply

    def _standing(self, side: SideView, team: tuple[_Fighter, ...]) -> float:
        if (points := self._team_worths.get(team)) is None:
            points = self._team_worths[team] = _team_worth(team)
        points -= _PRIZES_TO_GO[side.prizes_left]
        for place, pokemon in enumerate((side.active, *side.bench)):
            if pokemon and pokemon.trainers and any(card.subtype == "tool" for card in pokemon.trainers):
                points += _BENCHED_TOOL if place else _ACTIVE_TOOL
        if side.active is not None and side.active.conditions:
            points -= _CONDITION * len(side.active.conditions) + 1.5 * side.active.poison
        return points

    def _team(self, side: SideView, prize: float, *, own: bool) -> tuple[_Fighter, ...]:
        team = []
        for pokemon in (side.active, *side.bench) if side.active else side.bench:
            if (seen := self._seen.get(id(pokemon))) is None or seen[1] != prize:
                seen = self._seen[id(pokemon)] = self._fighter(pokemon, prize, own=own), prize, pokemon
            team.append(seen[0])
        return tuple(team)

    def _fighter(self, pokemon: PokemonView, prize: float, *, own: bool) -> _Fighter:
        provided = units_on(pokemon) if pokemon.energy else ()
        key = (pokemon.acts_as.id, pokemon.hp, pokemon.damage, provided, prize, own)
        if (fighter := self._fighters.get(key)) is None:
            fighter = self._fighters[key] = self._appraise(pokemon, provided, prize, own=own)
        return fighter

    def _appraise(self, pokemon: PokemonView, provided: Units, prize: float, *, own: bool) -> _Fighter:
        card, hp_left = pokemon.acts_as, max(pokemon.hp - pokemon.damage, 0)
        strength = self._strength(card.id, provided)
        for later, share in self._later_stages.get(card.name, ()) if own else ():
            strength += share * max(self._strength(later, provided) - strength, 0)
        if not self._matchups.options["energy"]:
            strength *= _WITHOUT_ENERGY
        attacks = strength * (_ATTACK + _ATTACK_PER_HP * hp_left)
        prize = prize if card.kind is Kind.POKEMON else 0
        body = _HP * hp_left + _STAGE * card.stage + _ENERGY * min(len(provided), 4)
        if card.power is not None:
            body += _REPEATABLE_POWER if card.power.repeatable else _POWER
        body -= _WOUNDED * prize * pokemon.damage / max(pokemon.hp, 1)
        per_damage = _HP + _WOUNDED * prize / max(pokemon.hp, 1) + strength * _ATTACK_PER_HP
        lacking = tuple([min(units, 5) for units in self._matchups.lacking(card.id, provided)])
        cost = 0 if self._matchups.options["free_retreat"] else card.retreat
        reach = _BY_FREE_RETREAT if not cost else _BY_RETREAT[min(max(cost - len(provided), 0), 2)]
        return _Fighter(card.id, hp_left, lacking, reach, body, attacks, per_damage, prize + body + attacks)

    def _strength(self, card: str, provided: Units) -> float:
        """The worth of a card's best attack with this Energy, and a little for its others."""
        pairs = zip(self._matchups.worths(card), self._matchups.lacking(card, provided), strict=True)
        worths = [worth * _BUILT[min(units, 5)] for worth, units in pairs]
        return 0.8 * max(worths, default=0) + 0.2 * sum(worths)

    def _best_blow(
        self, team: tuple[_Fighter, ...], target: _Fighter, freedom: float, shield: float, stake: float
    ) -> tuple[float, float]:
        """The most that a team can expect from its next attack, and its chance of a knock-out."""
        worth, fall = self._blow(team[0], target, shield, stake)
        worth, fall = worth * freedom, fall * freedom
        reach = team[0].reach if freedom == 1 else _BY_LUCK
        for fighter in team[1:]:
            other, other_fall = self._blow(fighter, target, 1.0, stake)
            if reach * other > worth:
                worth, fall = reach * other, reach * other_fall
        return worth, fall

    def _blow(self, attacker: _Fighter, target: _Fighter, shield: float, stake: float) -> tuple[float, float]:
        key = (attacker.card, attacker.lacking, target, shield, stake)
        if (best := self._threats.get(key)) is not None:
            return best
        best = 0.0, 0.0
        for blow, units in zip(
            self._matchups.blows(attacker.card, target.card), attacker.lacking, strict=True
        ):
            if usable := _USABLE_NEXT_TURN[units]:
                worth, fall = blow.side_effects, 0.0
                for damage, chance in blow.hits:
                    if damage * shield >= target.hp_left:
                        worth += chance * (target.loss + stake)
                        fall += chance
                    else:
                        worth += chance * damage * shield * target.per_damage
                best = max(best, (usable * worth, usable * fall))
        self._threats[key] = best
        return best


def _team_worth(team: tuple[_Fighter, ...]) -> float:
    attacks = sorted([fighter.attacks for fighter in team], reverse=True)
    points = _NUMBERS[min(len(team), 6)] + sum([fighter.body for fighter in team])
    return points + sum([rank * worth for rank, worth in zip(_RANKS, attacks, strict=False)])


def _deck_race(mine: SideView, theirs: SideView, pace: float) -> float:
    """Who would run out of cards first, weighed by how likely the game is to last that long."""
    turns = 1 + _PACE * pace * mine.prizes_left
    left = min(mine.deck_size, theirs.deck_size)
    lead = math.tanh((mine.deck_size - theirs.deck_size + 0.5) / (4 + left / 8))
    race = _DECK_RACE * lead * math.exp(-left / turns)
    return race - _LOW_DECK * math.exp(-mine.deck_size / turns)


def _turns_per_prize(matchups: Matchups, view: View) -> float:
    """How many attacks the Pokémon in play need to knock one another out, or more in a stalled game."""
    pokemon = [*team(view.sides[0]).values(), *team(view.sides[1]).values()]
    damage = sum([max(matchups.worths(one.acts_as.id), default=0) for one in pokemon])
    taken = sum([max(matchups.options["prizes"] - side.prizes_left, 0) for side in view.sides])
    so_far: float = (view.turn - _OPENING) / 2 / (1 + taken)
    return max(min(sum([one.hp for one in pokemon]) / max(damage, 1), _SLOWEST_PACE), so_far)


def _freedom(active: PokemonView) -> float:
    """How likely its conditions are to let it attack."""
    if not active.conditions:
        return 1.0
    return min([_HINDRANCE.get(condition, 1.0) for condition in active.conditions])


def _later_stages(view: View) -> dict[str, list[tuple[str, float]]]:
    """For each name, the ids of the viewer's cards that evolve from it, and how much each counts."""
    stages: dict[str, list[tuple[str, float]]] = {}
    held = {card.id for card in view.hand}
    for card in view.deck_list.counts if view.deck_list else ():
        if card.evolves_from:
            share = _HELD_STAGE if card.id in held else _LATER_STAGE
            stages.setdefault(card.evolves_from, []).append((card.id, share))
    return stages
