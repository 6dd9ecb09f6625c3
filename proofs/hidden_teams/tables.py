"""A family's table of weights as one array, indexed by row, column, suspect and card."""

from collections.abc import Callable, Iterator

import numpy as np

from cardrules.pokedumb.solver import knowledge, strategy
from cardrules.pokedumb.solver.guessing import guessing_mix, is_down_to_one_symbol
from cardrules.pokedumb.solver.knowledge import CARDS, Public
from cardrules.pokedumb.solver.positions import Counts
from cardrules.pokedumb.solver.strategy import Codebook, Family
from proofs.hidden_teams.grid import Floats, Ints, Mask
from proofs.hidden_teams.model import Model


def decoded(family: Family, model: Model, book: Codebook) -> Floats:
    """The table that the agent plays by, read with the agent's own function."""
    return filled(family, model, lambda *position: strategy.weights(family, book, *position))


def guessing(family: Family, model: Model) -> Floats:
    """The table that guesses a hand and plays as if it were open."""
    return filled(family, model, lambda team, own, other: np.array(guessing_mix(own.hand(team), other)))


def filled(family: Family, model: Model, weights: Callable[[Counts, Public, Public], Floats]) -> Floats:
    """A table with the weights of every entry that play can reach, and zeros elsewhere.

    ``weights`` may give one row of weights, which then serves for every suspect.
    """
    rows, columns = list(family.rows), list(family.columns)
    table = np.zeros((len(rows), len(columns), CARDS, CARDS))
    reached = np.zeros(table.shape[:2], dtype=bool)
    for _, _, entry in entries(model):
        reached[entry] = True
    for row, column in np.argwhere(reached).tolist():
        table[row, column] = weights(family.pattern, rows[row], columns[column])
    return table


def entries(model: Model) -> Iterator[tuple[Ints, int, tuple[int, Ints]]]:
    """For each stage and candidate: the sides that it can meet, the stage, and their places in the table."""
    player = model.player
    for stage, count in enumerate(player.candidates):
        sides = np.flatnonzero(model.live[:, stage])
        for row, turn in zip(player.row[stage, :count], player.turn[stage, :count], strict=True):
            yield sides, stage, (row, model.responder.column[sides, turn])


def hands(family: Family) -> Ints:
    """The copies of each card in hand, by row."""
    return np.array([side.hand(family.pattern) for side in family.rows])


def used(family: Family) -> Mask:
    """By row, suspect and card, whether that weight is ever read."""
    suspects = [knowledge.turned(family.pattern, -turn) for turn in range(CARDS)]
    fits = np.array([[side.fits(team) for team in suspects] for side in family.rows])
    found: Mask = fits[:, :, None] & (hands(family) > 0)[:, None, :]
    return found


def trainable(family: Family, table: Floats) -> Mask:
    """The entries with a choice and a secret. Once both teams are known, open-hand play is best."""
    teams = knowledge.teams(family.team_size)
    opponent_is_hidden = [len(knowledge.fitting(teams, side)) > 1 for side in family.columns]
    is_hidden = [len(knowledge.fitting(family.teams, side)) > 1 for side in family.rows]
    has_secret = np.logical_or.outer(is_hidden, opponent_is_hidden)
    has_choice = (hands(family) > 0).sum(axis=1) > 1
    both_choose = np.outer(has_choice, [not is_down_to_one_symbol(side) for side in family.columns])
    found: Mask = has_secret & both_choose & table.any(axis=(2, 3))
    return found
