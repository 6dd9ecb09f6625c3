"""Choosing the next move of a turn, by a narrow search over the steps that could follow it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from cardrules.core.values import Action
from cardrules.play.appraisal import team
from cardrules.play.planner.judge import WIN
from cardrules.play.planner.progress import makes_progress
from cardrules.play.planner.steps import COMPARED, Line, Steps, ends_turn, known_cards
from cardrules.tcg import State, View
from cardrules.tcg.actions import Attach, Bench, Evolve, PickPokemon, Play, Retreat, UsePower, UseStadium

#: A step must gain this much, so that the shorter of two equal plans wins.
_EFFORT: Final = 0.5
#: Moving the opposing Active wins a prize at the right moment, so it is not done for a small gain.
_PATIENCE: Final = 20.0
#: A Trainer that only draws is worth this much less than others to keep.
_DRAWING_TRAINER: Final = 9.0
#: How many lines try every second step.
_WIDTH: Final = 4
#: No further line is taken a step deeper once this many tables have been scored at that depth.
_BUDGET: Final = 32


class _Plan(NamedTuple):
    score: float
    first: Action
    last: Action
    line: Line


def best_move(steps: Steps, world: State, actions: Sequence[Action]) -> Action:
    """The first move of the best plan for the rest of the turn."""
    start = steps.line_at(world, ())
    moves = _distinct(start.view, actions) if start.score < WIN - 1 else []
    plans: list[_Plan] = []
    gambles: list[_Plan] = []
    for group in _in_order(start.view, moves):
        tried = [
            _Plan(line.score - _effort(start, line), move, move, line)
            for move in group
            for line in _lines(steps, start, move, COMPARED)
        ]
        if sure := [plan for plan in tried if _is_sure_gain(start, plan)]:
            return _best(sure).first
        gambles += [plan for plan in tried if plan.line.drawn]
        plans += [plan for plan in tried if not plan.line.drawn]
    first_steps = {plan.first: plan.line for plan in sorted(plans + gambles, key=_score_of)}
    plans += _deepened(steps, plans, set(actions), _WIDTH, start)
    # A move that gives up the hand for new cards waits until the hand has been used, but not for a retreat.
    if gambles and (at_once := _best(gambles).score) > start.score:
        plans = [plan for plan in plans if _is_worth_waiting_for(plan, at_once)]
    ranked = sorted(plans, key=_score_of, reverse=True) + sorted(gambles, key=_score_of, reverse=True)
    for move in dict.fromkeys([plan.first for plan in ranked if plan.score > start.score]):
        if not isinstance(move, Retreat) or _is_exactly_better(steps, start, first_steps[move]):
            return move
    if endings := [action for action in actions if ends_turn(action)]:
        return max(endings, key=lambda ending: steps.end_with(world, ending, ()).score)
    return _best(plans + gambles).first if plans or gambles else actions[0]


def best_answer(steps: Steps, world: State, view: View, options: Sequence[Action]) -> Action:
    """The answer that leads to the best plan."""
    repeatable = [_repeatable(view, place) for place in team(view.sides[steps.seat])]
    if view.stadium is not None and view.stadium.repeatable:
        repeatable.append(view.stadium.name)
    if view.in_progress in repeatable:
        return max(options, key=lambda option: steps.take_power(world, option, ()).table)
    # Later questions are compared after the first option, and get the same answers after the others.
    lines = [steps.take(world, option, (), COMPARED if option is options[0] else 0)[0] for option in options]
    plans = [_Plan(line.score, option, option, line) for option, line in zip(options, lines, strict=True)]
    open_to_all = set.intersection(*[set(_moves(steps, line)) for line in lines])
    # A card picked matters by the moves that it opens or closes. A Pokémon picked changes them all.
    width = _WIDTH if isinstance(options[0], PickPokemon) else 0
    return _best(plans + _deepened(steps, plans, open_to_all, width, lines[0])).first


def _is_exactly_better(steps: Steps, start: Line, retreat: Line) -> bool:
    """Whether a retreat is progress by its exact score. A rough score could send free ones in a circle."""
    return makes_progress(start, steps.rescored(retreat), steps.seat, by_power=False)


def _in_order(view: View, moves: list[Action]) -> list[list[Action]]:
    groups: list[list[Action]] = [[], [], [], []]
    for move in moves:
        if isinstance(move, Bench | Evolve):
            groups[0].append(move)
        elif isinstance(move, UsePower):
            groups[1].append(move)
        else:
            groups[2 if isinstance(move, Play) else 3].append(move)
    return groups


def _is_sure_gain(start: Line, plan: _Plan) -> bool:
    """Whether a step gains and spoils no later move, as growing the team or drawing extra cards does."""
    move, line, gain = plan.first, plan.line, plan.score - start.score
    if isinstance(move, Bench | Evolve) or _repeats(start.view, move):
        return gain > 0
    if line.drawn and len(known_cards(line.view, line.drawn)) >= len(start.view.hand) - 1:
        return gain > (-_DRAWING_TRAINER if isinstance(move, Play) else 0)
    return False


def _is_worth_waiting_for(plan: _Plan, at_once: float) -> bool:
    """Whether a plan should come before a draw that scores ``at_once`` if it is made now."""
    if isinstance(plan.first, Retreat):
        return plan.last is not plan.first and not plan.line.drawn
    return not plan.line.drawn or plan.score > at_once


def _deepened(steps: Steps, plans: list[_Plan], usual: set[Action], width: int, start: Line) -> list[_Plan]:
    """Plans that are one step longer. A line outside the beam tries only the moves that it opened up."""
    beam: list[_Plan] = []
    rest: list[_Plan] = []
    for plan in sorted(filter(_leads_on, plans), key=_score_of, reverse=True):
        # No one kind of move may fill the beam.
        fits = len(beam) < width and sum([_alike(plan.last, kept.last) for kept in beam]) < 2
        (beam if fits else rest).append(plan)
    # The best Pokémon to pull in depends on the attacker, so that question is asked again for a new one.
    pulls = {plan.last for plan in plans if _pulls_in(start, plan.line)}
    longer, limit = [], steps.scored + _BUDGET
    for rank, plan in enumerate(beam + rest):
        if steps.scored > limit:
            break
        for move in _moves(steps, plan.line):
            if isinstance(move, Retreat) and isinstance(plan.last, Retreat):
                continue
            if rank < len(beam) or move not in usual:
                afresh = move not in usual or (move in pulls and _attacker(plan.line) != _attacker(start))
                for line in _lines(steps, plan.line, move, 1 if afresh else 0):
                    score = plan.score + line.score - plan.line.score - _effort(plan.line, line)
                    longer.append(_Plan(score, plan.first, move, line))
    return longer


def _leads_on(plan: _Plan) -> bool:
    """Whether a second step is worth trying. Energy for the Bench could as well be attached after it."""
    return plan.line.state is not None and not (isinstance(plan.last, Attach) and plan.last.place)


def _alike(one: Action, other: Action) -> bool:
    return one == other if isinstance(one, Play) else type(one) is type(other)


def _moves(steps: Steps, line: Line) -> list[Action]:
    """The moves that could extend a line, other than those with a card that was only imagined."""
    if line.state is None:
        return []
    moves = _distinct(line.view, steps.game.legal_actions(line.state, steps.seat))
    if not line.drawn:
        return moves
    known = known_cards(line.view, line.drawn)
    return [move for move in moves if (card := getattr(move, "card", None)) is None or card in known]


def _distinct(view: View, actions: Sequence[Action]) -> list[Action]:
    """The moves that leave the turn open. Of Benched Pokémon that look alike, only the first is tried."""
    bench = view.sides[view.seat or 0].bench
    looks = [(one.card.id, one.damage, one.energy, one.effects, one.is_new, one.power_used) for one in bench]
    twins = {place for place, look in enumerate(looks, start=1) if looks.index(look) < place - 1}
    return [move for move in actions if not ends_turn(move) and getattr(move, "place", 0) not in twins]


def _lines(steps: Steps, start: Line, move: Action, compared: int) -> list[Line]:
    """The lines that a move can lead to, other than those that could go round in a circle."""
    if start.state is None:
        return []
    by_power = _repeats(start.view, move)
    if by_power:
        lines = [steps.take_power(start.state, move, start.drawn)] if compared else []
    else:
        lines = steps.take(start.state, move, start.drawn, compared)
    return [line for line in lines if makes_progress(start, line, steps.seat, by_power=by_power)]


def _effort(start: Line, end: Line) -> float:
    """What a step must gain to be worth taking."""
    return _PATIENCE if _pulls_in(start, end) else _EFFORT


def _pulls_in(start: Line, end: Line) -> bool:
    """Whether a step spent a card on making another opposing Pokémon Active."""
    rival = 1 - (start.view.seat or 0)
    before, after = start.view.sides[rival], end.view.sides[rival]
    if before.active is None or after.active is None or len(end.view.hand) >= len(start.view.hand):
        return False
    return len(before.bench) == len(after.bench) and before.active.card.id != after.active.card.id


def _attacker(line: Line) -> tuple[str, int] | None:
    active = line.view.sides[line.view.seat or 0].active
    return (active.card.id, len(active.energy)) if active else None


def _repeats(view: View, move: Action) -> bool:
    """Whether a move uses a Power or a stadium that can be used again and again."""
    if isinstance(move, UseStadium):
        return view.stadium is not None and view.stadium.repeatable
    return isinstance(move, UsePower) and bool(_repeatable(view, move.place))


def _repeatable(view: View, place: int) -> str:
    """The name of the repeatable Power of the viewer's Pokémon at this place, or an empty string."""
    power = team(view.sides[view.seat or 0])[place].acts_as.power
    return power.name if power and power.repeatable else ""


def _best(plans: list[_Plan]) -> _Plan:
    return max(plans, key=_score_of)


def _score_of(plan: _Plan) -> float:
    return plan.score
