"""Gradient descent on what the smooth responder gains against one family."""

import math
from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np

from cardrules.pokedumb.solver.strategy import Family
from proofs.hidden_teams import bound, gradient, tables
from proofs.hidden_teams.grid import Floats, Mask, Values
from proofs.hidden_teams.model import Model

_MEMORY: Final = 0.8
_LEAST_LOG: Final = -12.0  # of a weight, against the largest of its entry
_WARM_UP: Final = 6  # steps


class Schedule(NamedTuple):
    """How many steps to take, on a grid of how many points. Each range runs from first to last."""

    steps: int
    grid: int
    rate: tuple[float, float]
    softness: tuple[float, float]
    momentum: float = 0.88
    thrift: float = 0.0  # the price of a difference between suspects, which takes space in the file

    def scaled(self, effort: float) -> "Schedule":
        return self._replace(steps=math.ceil(self.steps * effort))


class Held(NamedTuple):
    """The entries that training may not change freely. The caller may add to them between steps."""

    together: Mask  # their weights for all suspects move as one
    still: Mask


def descend(
    family: Family, model: Model, table: Floats, schedule: Schedule, held: Held
) -> Iterator[tuple[float, Values]]:
    """Improves ``table`` in place with Adam. Each step gives the responder's value and its traffic."""
    free = tables.trainable(family, table)
    used = tables.used(family)[np.nonzero(free)[0]]
    mean, square = np.zeros((2, *table[free].shape))
    learner = gradient.new_learner(model, bound.upper_values(model, table))
    teams = np.full(model.responder.lanes[0], 1 / model.responder.lanes[0])
    rates, softnesses = (np.geomspace(*ends, schedule.steps) for ends in (schedule.rate, schedule.softness))
    for step, (rate, softness) in enumerate(zip(rates, softnesses, strict=True), start=1):
        gradient.revalue(model, table, learner, softness, step % 10 == 1)
        values = bound.at_start(model, learner.values)
        liking = np.exp((values - values.max()) / softness)
        teams += 0.2 * (liking / liking.sum() - teams)  # the responder changes its team slowly
        learner.visits[:], learner.later[:] = learner.later, 0
        bound.at_start(model, learner.visits)[:] = teams + 0.01 / len(teams)
        slopes = np.zeros_like(table)
        gradient.add_gradient(model, table, learner, softness, slopes)
        weights, together = table[free], held.together[free]
        slopes = slopes[free] + schedule.thrift * _slopes_of_size(weights, used)
        slopes[together] = slopes[together].sum(axis=1, keepdims=True)
        mean += (1 - schedule.momentum) * (slopes - mean)
        square += (1 - _MEMORY) * (slopes**2 - square)
        change = rate * min(1, step / _WARM_UP) * mean / (np.sqrt(square / (1 - _MEMORY**step)) + 1e-18)
        change[together] = change[together].mean(axis=1, keepdims=True)
        weights *= np.exp(-change) * used
        weights = np.maximum(weights / weights.max(axis=(1, 2), keepdims=True), np.exp(_LEAST_LOG)) * used
        table[free & ~held.still] = weights[~held.still[free]]
        yield float(values.max()), learner.traffic


def _slopes_of_size(weights: Floats, used: Mask) -> Floats:
    """Roughly how the file grows with each logarithm. A difference takes as many digits as it has."""
    logs = np.log(np.maximum(weights, 1e-30))
    differences = (logs - logs[:, :1]) * used
    slopes: Floats = differences / (0.1 + differences**2)
    slopes[:, 0] = -slopes.sum(axis=1)
    return slopes
