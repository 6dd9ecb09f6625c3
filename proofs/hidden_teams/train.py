"""Trains the strategy for hidden teams from nothing, and writes the file that the solver ships."""

import argparse
import math
import time
from itertools import islice
from pathlib import Path
from typing import Final

import numpy as np
from attrs import evolve

from cardrules.pokedumb.solver import knowledge, strategy
from cardrules.pokedumb.solver.beliefs import GRID_POINTS
from cardrules.pokedumb.solver.strategy import NAMED, Family
from proofs.hidden_teams import packing, tables
from proofs.hidden_teams.descent import Held, Schedule, descend
from proofs.hidden_teams.grid import Floats, Ints
from proofs.hidden_teams.model import Model, build

# All but the last steps use coarser grids of beliefs than play does, for speed.
_RESERVE: Final = Schedule(24, 35, rate=(0.6, 0.15), softness=(0.03, 0.02), momentum=0.7)
_SMALL: Final = Schedule(200, 70, rate=(0.3, 0.01), softness=(0.02, 0.002))
_PLAIN: Final = Schedule(100, 70, rate=(0.3, 0.1), softness=(0.02, 0.006))
_DETAILED: Final = {
    7: Schedule(360, 126, rate=(0.16, 0.025), softness=(0.005, 0.0012), thrift=7e-9),
    6: Schedule(160, 126, rate=(0.15, 0.025), softness=(0.005, 0.0015), thrift=4e-8),
}
_ROUNDING: Final = Schedule(128, GRID_POINTS, rate=(0.06, 0.003), softness=(0.0015, 0.0004))
#: At each stage of rounding, up to which grade the differences are rounded, and up to which all numbers.
_DEGREES: Final = ((2, 0), (3, 0), (4, 0), (7, 0), (7, 2), (7, 3), (7, 4), (7, 5))
#: The visits that earn each grade. An entry below the first is left to open-hand play.
_LEAST_VISITS: Final = (0, 1.5e-7, 7e-7, 3e-6, 1e-5, 4e-5, 2e-4)
_LEAST_RESERVE_VISITS: Final = (1e-5, 1e-3)
#: A visit counts this much in a smaller battle, which leaves most of the file to 7 v 7.
_SMALLER: Final = 0.015


def train(family: Family, effort: float = 1.0) -> tuple[Floats, Ints]:
    """A family's table after that share of the usual steps, and the grade of each entry."""
    if family not in NAMED.values():
        table, visits = _from_guessing(family, _RESERVE.scaled(effort), by_belief=False)
        return table, np.digitize(visits, _LEAST_RESERVE_VISITS) * tables.trainable(family, table)
    if family.detailed:
        table, visits = _from_plain(family, effort)
    else:
        table, visits = _from_guessing(family, _SMALL.scaled(effort), by_belief=True)
    visits *= 1 if family.team_size == max(NAMED) else _SMALLER
    grades = np.digitize(visits, _LEAST_VISITS) * tables.trainable(family, table)
    thrift = _DETAILED[family.team_size].thrift if family.detailed else 0
    _round_by_degrees(family, table, grades, _ROUNDING.scaled(effort)._replace(thrift=thrift))
    return table, grades


def families() -> list[Family]:
    return list(dict.fromkeys(strategy.family_of(team) for size in NAMED for team in knowledge.teams(size)))


def _from_guessing(family: Family, schedule: Schedule, *, by_belief: bool) -> tuple[Floats, Floats]:
    model = build(family, schedule.grid)
    table = tables.guessing(family, model)
    free = tables.trainable(family, table)
    table[free] = (0.9 * table + 0.02 * np.sign(tables.hands(family))[:, None, None])[free]
    return table, _improve(family, model, table, schedule, Held(free & (not by_belief), ~free))


def _from_plain(family: Family, effort: float) -> tuple[Floats, Floats]:
    """A family that remembers less is quicker to train, and gives a good start."""
    plain, schedule = evolve(family, detailed=False), _DETAILED[family.team_size].scaled(effort)
    start, _ = _from_guessing(plain, _PLAIN.scaled(effort), by_belief=True)
    model = build(family, schedule.grid)
    table = tables.guessing(family, model)
    free = tables.trainable(family, table)
    table[free] = start[:, [plain.columns[knowledge.remembered(side)] for side in family.columns]][free]
    return table, _improve(family, model, table, schedule, Held(~free, ~free))


def _improve(family: Family, model: Model, table: Floats, schedule: Schedule, held: Held) -> Floats:
    """Trains the table, and gives how often play meets each entry by the end."""
    visits = np.zeros(model.live.shape)
    for step, (value, traffic) in enumerate(descend(family, model, table, schedule, held), start=1):
        visits = 0.9 * visits + 0.1 * np.add.reduceat(traffic, model.player.first_node[:-1], axis=1)
        _report(family, step, value)
    by_entry = np.zeros(table.shape[:2])
    for sides, stage, entry in tables.entries(model):
        by_entry[entry] += visits[sides, stage] / model.player.candidates[stage]
    return by_entry


def _round_by_degrees(family: Family, table: Floats, grades: Ints, schedule: Schedule) -> None:
    """Rounds the coarsest numbers first, and trains the rest to make up for it before their turn comes."""
    held = Held(grades == 0, grades == 0)
    training = enumerate(descend(family, build(family, schedule.grid), table, schedule, held), start=1)
    for differences, wholes in _DEGREES:
        packing.round_differences(family, table, grades, (grades <= differences) & ~held.together)
        held.together[grades <= differences] = True
        packing.round_whole(family, table, grades, (grades <= wholes) & ~held.still)
        held.still[grades <= wholes] = True
        for step, (value, _) in islice(training, math.ceil(schedule.steps / len(_DEGREES))):
            _report(family, step, value)


def _report(family: Family, step: int, value: float) -> None:
    if step % 10 == 0:
        print(f"{family.name:>12}  step {step:3}  {value:.4f}  {time.process_time():4.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m proofs.hidden_teams.train", description=__doc__)
    parser.add_argument("--output", type=Path, default=Path(str(strategy.FILE)), help="the file to write")
    parser.add_argument("--effort", type=float, default=1.0, help="the share of the usual steps to take")
    arguments = parser.parse_args()
    output, effort = arguments.output, arguments.effort
    if not 0 < effort < math.inf:
        parser.error("--effort must be a number above 0")
    if not output.parent.is_dir():
        parser.error(f"there is no folder {output.parent}")
    arrays: dict[str, Ints] = {}
    for family in families():
        arrays |= packing.encoded(family, *train(family, effort))
    size = output.write_bytes(packing.packed(arrays))
    print(f"Wrote {size:,} bytes to {output}.")


if __name__ == "__main__":
    main()
