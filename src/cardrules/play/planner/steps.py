"""A move and all the questions and coins that follow it, played out as one step."""

import random
from collections.abc import Hashable, Sequence
from typing import Final, NamedTuple

from cardrules.core.values import CHANCE, Action
from cardrules.play.appraisal import units_on
from cardrules.play.planner.judge import Judge
from cardrules.play.planner.matchups import Matchups
from cardrules.tcg import Card, PokemonView, State, View
from cardrules.tcg.actions import Coin, DrawCard, EndTurn, UseAttack

#: Coins are followed both ways this many times in a step, and flipped after that.
_FLIPS: Final = 4
#: The most questions in a step whose options are compared, and the most that are answered at all.
COMPARED: Final = 3
_ANSWERED: Final = 200
#: How many of a repeatable Power's questions are searched in every combination.
_POWER_QUESTIONS: Final = 3


class Line(NamedTuple):
    """Where a step leads.

    Attributes:
        score: The score if the turn is then finished in the best way.
        table: The score of the table as it stands.
        view: What the planner would see; after coins, in one of the ways that they can land.
        state: The state to go on from, unless the turn is over or coins have split the line.
        drawn: The cards drawn at random on the way, which a plan must not count on.
    """

    score: float
    table: float
    view: View
    state: State | None
    drawn: tuple[Card, ...]


class _Finish(NamedTuple):
    """What the best ways to end a turn add to a table."""

    keeping_hand: float
    #: For an attack that trades the hand for new cards. It is added to the table without its hand.
    renewing_hand: float | None = None


class Steps:
    """Plays steps in an imagined game, up to the end of the planner's present or coming turn."""

    def __init__(self, matchups: Matchups, view: View, seat: int, rng: random.Random) -> None:
        self.game, self.seat, self._matchups, self._rng = matchups.game, seat, matchups, rng
        self._judge = Judge(matchups, view, seat)
        self._last_turn = view.turn if view.player == seat else view.turn + 1
        self._finishes: dict[Hashable, _Finish] = {}
        self._shields: dict[Hashable, float] = {}
        # An entry holds its state, to keep the ``id`` its own.
        self._endings: dict[tuple[int, Action], tuple[Line, State]] = {}
        #: The best answer found to each set of options, to try first when it comes up again.
        self._habits: dict[tuple[Action, ...], Action] = {}
        self.scored = 0

    def take(
        self, state: State, action: Action, drawn: tuple[Card, ...], compared: int = COMPARED
    ) -> list[Line]:
        """The lines that a move can lead to by the planner's answers, the best first.

        Only the first ``compared`` questions are weighed. The rest get the answers that did best before.
        """
        after = self.game.apply(state, self.seat, action)
        return self._follow(after, drawn, compared, _FLIPS)

    def take_power(self, state: State, action: Action, drawn: tuple[Card, ...]) -> Line:
        """Where a move of a repeatable Power leads, by the answers that leave the best table.

        The table's score depends on nothing but the view, so each later question gets the answer
        that was planned for it here.
        """
        _, end = self._best_table(self.game.apply(state, self.seat, action), drawn, _POWER_QUESTIONS)
        return self._follow(end, drawn, 0, _FLIPS)[0]

    def end_with(self, state: State, ending: Action, drawn: tuple[Card, ...]) -> Line:
        """Where an attack or a pass leads."""
        if (id(state), ending) not in self._endings:
            self._endings[id(state), ending] = self.take(state, ending, drawn)[0], state
        return self._endings[id(state), ending][0]

    def _finish(self, state: State, view: View, drawn: tuple[Card, ...], table: float) -> _Finish:
        """Tries the ways to end the turn. Passing is played out only where it may matter."""
        endings = [action for action in self.game.legal_actions(state, self.seat) if ends_turn(action)]
        if attacks := [action for action in endings if isinstance(action, UseAttack)]:
            keeping, renewing = [0.0], list[float]()
            for line in [self.end_with(state, attack, drawn) for attack in attacks]:
                if len(line.drawn) > len(drawn) and not known_cards(line.view, line.drawn):
                    renewing.append(line.score - table + self._hand_worth(view, drawn))
                else:
                    keeping.append(line.score - table)
            return _Finish(max(keeping), max(renewing, default=None))
        if not any(side.active and (side.active.conditions or side.active.effects) for side in view.sides):
            return _Finish(0.0)
        return _Finish(max([self.end_with(state, one, drawn).score - table for one in endings], default=0.0))

    def line_at(self, state: State, drawn: tuple[Card, ...]) -> Line:
        """Score a state in which no question is open, or the planner's turn is over."""
        view = self.game.view(state, self.seat)
        if view.outcome is not None or view.turn != self._last_turn:
            score = self._score(view, drawn, self._shield(state, view))
            return Line(score, score, view, None, drawn)
        table = self._score(view, drawn)
        mine, theirs = view.sides[self.seat], view.sides[1 - self.seat]
        # What an attack gains seldom depends on what lies on the planner's Bench.
        key = (
            _sketch(mine.active),
            _sketch(theirs.active),
            len(mine.bench),
            tuple([pokemon.hp - pokemon.damage for pokemon in theirs.bench]),
            view.stadium,
        )
        if (finish := self._finishes.get(key)) is None:
            self._finishes[key] = _Finish(0.0)  # in case an attack leaves the turn open
            finish = self._finishes[key] = self._finish(state, view, drawn, table)
        gain = finish.keeping_hand
        if finish.renewing_hand is not None:
            gain = max(gain, finish.renewing_hand - self._hand_worth(view, drawn))
        return Line(table + gain, table, view, state, drawn)

    def rescored(self, line: Line) -> Line:
        """The line with its attacks played out anew, and not taken from a table that was only like it."""
        if line.state is None:
            return line
        self._finishes.clear()
        self._shields.clear()
        self._endings.clear()
        return self.line_at(line.state, line.drawn)

    def _score(self, view: View, drawn: tuple[Card, ...], shield: float = 1.0) -> float:
        self.scored += 1
        known = known_cards(view, drawn)
        return self._judge.score(view, known, len(view.hand) - len(known), shield)

    def _hand_worth(self, view: View, drawn: tuple[Card, ...]) -> float:
        known = known_cards(view, drawn)
        return self._judge.hand.worth(known, len(view.hand) - len(known), view, self.seat)

    def _follow(self, state: State, drawn: tuple[Card, ...], compared: int, flips: int) -> list[Line]:
        game, others = self.game, list[Line]()
        for _ in range(_ANSWERED):
            if not self._is_asking(state):
                return [self.line_at(state, drawn), *others]
            (seat,) = game.to_act(state)
            options = game.legal_actions(state, seat)
            if seat == CHANCE and isinstance(options[0], Coin) and flips:
                return [self._mean_of_coins(state, drawn, compared, flips), *others]
            if seat == CHANCE:
                action = self._rng.choice(options)
                if isinstance(action, DrawCard):
                    drawn += (action.card,)
            elif len(options) > 1 and compared:
                compared -= 1
                afters = [game.apply(state, seat, option) for option in options]
                lines = [self._follow(after, drawn, 0, flips)[0] for after in afters]
                ranks = sorted(range(len(lines)), key=lambda at: lines[at].score, reverse=seat == self.seat)
                action = self._habits[options] = options[ranks[0]]
                others = [lines[at] for at in ranks[1:]] if seat == self.seat else []
                if not self._is_asking(afters[ranks[0]]):
                    return [lines[ranks[0]], *others]
            else:
                action = self._habits.get(options, options[0]) if len(options) > 1 else options[0]
            state = game.apply(state, seat, action)
        view = game.view(state, self.seat)
        score = self._score(view, drawn)
        return [Line(score, score, view, None, drawn)]

    def _mean_of_coins(self, state: State, drawn: tuple[Card, ...], compared: int, flips: int) -> Line:
        ends = [
            (chance, self._follow(end, drawn, compared, left)[0])
            for end, chance, left in self._landings(state, flips)
        ]
        score = sum([chance * line.score for chance, line in ends])
        table = sum([chance * line.table for chance, line in ends])
        return Line(score, table, ends[0][1].view, None, ends[0][1].drawn)

    def _landings(self, state: State, flips: int) -> list[tuple[State, float, int]]:
        """Each state that a run of coins can lead to, with its chance and the flips that are left."""
        landed, flipping = [], [(state, 1.0)]
        for left in range(flips, -1, -1):
            states: list[State] = []
            chances: list[float] = []
            for before, chance in flipping:
                sides = self.game.legal_actions(before, CHANCE)
                if not (left and sides and isinstance(sides[0], Coin) and self._is_asking(before)):
                    landed.append((before, chance, left))
                    continue
                for after in [self.game.apply(before, CHANCE, side) for side in sides]:
                    if after not in states:  # the order of heads and tails seldom matters
                        states.append(after)
                        chances.append(0.0)
                    chances[states.index(after)] += chance / 2
            flipping = list(zip(states, chances, strict=True))
        return landed

    def _is_asking(self, state: State) -> bool:
        return state.question is not None and self._last_turn - 1 <= state.turn <= self._last_turn

    def _best_table(self, state: State, drawn: tuple[Card, ...], questions: int) -> tuple[float, State]:
        if questions and self._is_asking(state) and (options := self.game.legal_actions(state, self.seat)):
            afters = [self.game.apply(state, self.seat, option) for option in options]
            return max(
                [self._best_table(after, drawn, questions - 1) for after in afters], key=lambda end: end[0]
            )
        if self._is_asking(state):
            return self._follow(state, drawn, 0, _FLIPS)[0].table, state
        return self._score(self.game.view(state, self.seat), drawn), state

    def _shield(self, state: State, view: View) -> float:
        """The share of the opposing Active's damage that lasting effects would let through."""
        mine, theirs = view.sides[self.seat].active, view.sides[1 - self.seat].active
        if mine is None or theirs is None or view.player == self.seat:
            return 1.0
        if not (_has_passing_effect(mine) or _has_passing_effect(theirs)):
            return 1.0
        key = (_sketch(mine), _sketch(theirs))
        if (share := self._shields.get(key)) is None:
            blows = self._matchups.blows(theirs.acts_as.id, mine.acts_as.id)
            lacking = self._matchups.lacking(theirs.acts_as.id, units_on(theirs))
            usual = max(
                [blow.damage for blow, units in zip(blows, lacking, strict=True) if not units], default=0
            )
            share = min(self._damage_taken(state, view, _FLIPS) / usual, 1.0) if usual else 0.8
            self._shields[key] = share
        return share

    def _damage_taken(self, state: State, start: View, flips: int) -> float:
        """The damage that the planner's Active can expect if the opponent attacks at once."""
        game = self.game
        for _ in range(_ANSWERED):
            if state.turn != start.turn or game.outcome(state) is not None:
                break
            (seat,) = game.to_act(state)
            options = game.legal_actions(state, seat)
            if state.question is None:
                attacks = [game.apply(state, seat, one) for one in options if isinstance(one, UseAttack)]
                return max([self._damage_taken(one, start, flips) for one in attacks], default=0)
            if isinstance(options[0], Coin) and flips:
                sides = [game.apply(state, CHANCE, side) for side in options]
                return sum([self._damage_taken(side, start, flips - 1) for side in sides]) / 2
            state = game.apply(state, seat, options[-1] if seat == CHANCE else options[0])
        before, after = start.sides[self.seat].active, game.view(state, self.seat).sides[self.seat].active
        if before is None or after is None or after.card != before.card or after.damage < before.damage:
            return float("inf")
        return after.damage - before.damage


def _has_passing_effect(pokemon: PokemonView) -> bool:
    """Whether it has an effect that no Tool gives. The judge has a price for Tools."""
    return len(pokemon.effects) > sum([card.subtype == "tool" for card in pokemon.trainers])


def _sketch(pokemon: PokemonView | None) -> Hashable:
    """What an attack depends on. It is much quicker to compare than the Pokémon itself."""
    if pokemon is None:
        return None
    return (
        pokemon.acts_as.id,
        pokemon.damage,
        pokemon.type,
        pokemon.provided,
        pokemon.conditions,
        pokemon.effects,
    )


def ends_turn(action: Action) -> bool:
    return isinstance(action, UseAttack | EndTurn)


def known_cards(view: View, drawn: Sequence[Card]) -> Sequence[Card]:
    """The hand, without the cards that were drawn at random."""
    if not drawn:
        return view.hand
    known, unknown = [], [card.id for card in drawn]
    for card in view.hand:
        if card.id in unknown:
            unknown.remove(card.id)
        else:
            known.append(card)
    return known
