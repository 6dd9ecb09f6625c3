"""Certifies the shipped strategy for hidden teams. Exits with 1 if a bound is missed or play belies it."""

import argparse
from collections.abc import Iterator
from typing import Final, NamedTuple

from attrs import evolve

from cardrules.pokedumb.solver.beliefs import GRID_POINTS
from cardrules.pokedumb.solver.strategy import NAMED, Family, shipped
from proofs.hidden_teams import bound, open_hand, tables
from proofs.hidden_teams.duel import SHIPPED, Duel, Opponent, Responder, duel
from proofs.hidden_teams.grid import Floats
from proofs.hidden_teams.model import Model, build

PROMISED: Final = 0.10
_ERRORS: Final = 4  # how many standard errors play may stray by chance
_LOOSEST: Final = 0.03  # how far the bound may lie above what the responder really wins
_OPEN_HAND_ABOUT: Final = 0.75


class Verdict(NamedTuple):
    bound: float
    played: Duel

    def faults(self) -> Iterator[str]:
        if self.bound > PROMISED:
            yield f"the bound is over {PROMISED}"
        if any(mean - _ERRORS * error > self.bound + 1e-6 for mean, error in self.played):
            yield "the responder won more than the bound allows"
        if any(mean + _ERRORS * error < self.bound - _LOOSEST for mean, error in self.played):
            yield "the responder won far less than the bound expects"


def judge(
    family: Family, model: Model, table: Floats, opponent: Opponent, battles: int, seed: int
) -> Verdict:
    """Bounds a table from above, and then plays the bound's responder against an agent."""
    values = bound.upper_values(model, table)
    played = duel(Responder(family, model, table, values), opponent, battles, seed)
    return Verdict(float(bound.at_start(model, values).max()), played)


def judge_shipped(team_size: int, battles: int, seed: int) -> Verdict:
    family = NAMED[team_size]
    model = build(family, GRID_POINTS)
    return judge(family, model, tables.decoded(family, model, shipped(family)), SHIPPED, battles, seed)


def judge_open_hand(battles: int, seed: int) -> Verdict:
    family = evolve(NAMED[7], detailed=False)
    model = build(family, GRID_POINTS)
    return judge(
        family, model, tables.filled(family, model, open_hand.weights), open_hand.OPEN_HAND, battles, seed
    )


def _report(name: str, verdict: Verdict) -> list[str]:
    faults = list(verdict.faults())
    figures = f"{verdict.bound:8.4f}   {verdict.played.plain}   {verdict.played.steadied}"
    print(f"{name:20}{figures}   {'FAILS: ' + '; '.join(faults) if faults else 'holds'}", flush=True)
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m proofs.hidden_teams", description=__doc__)
    parser.add_argument(
        "--battles", type=int, default=1000, help="battles at 7 v 7; other sizes get a quarter"
    )
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.battles < 400:
        parser.error("--battles must be at least 400, or the standard errors mean little")
    battles, seed = arguments.battles, arguments.seed

    print(f"{'':23}bound   in play          less its luck")
    faults = []
    for size in NAMED:
        verdict = judge_shipped(size, battles if size == 7 else battles // 4, seed)
        faults += _report(f"SolverAgent, {size} v {size}", verdict)
    print("\nThe same check must reject the open-hand strategy:")
    control = judge_open_hand(battles // 2, seed)
    only_the_bound_fails = len(_report("open hands, 7 v 7", control)) == 1
    if not only_the_bound_fails or abs(control.bound - _OPEN_HAND_ABOUT) > _LOOSEST:
        print(f"The check itself is wrong: both figures should be about {_OPEN_HAND_ABOUT}.")
        return 1
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
