"""Instructions that flip coins."""

from typing import Final

from attrs import field

from cardrules.core.building import light_frozen
from cardrules.core.messages import plural
from cardrules.tcg.effects.amounts import Amount, value_of
from cardrules.tcg.mechanics.chance import Toss
from cardrules.tcg.mechanics.triggers import Interrupt
from cardrules.tcg.model import in_force
from cardrules.tcg.model.bases import Effect, any_possible, as_effects, narrate
from cardrules.tcg.model.clauses import about
from cardrules.tcg.model.enums import BY_ATTACK
from cardrules.tcg.model.points import Moment, Stat
from cardrules.tcg.model.state import Scope, State
from cardrules.tcg.model.table import Table

_FLIPPED, _COIN = Moment.FLIPPED, Stat.COIN


@light_frozen
class Flip(Toss):
    """Flips a coin and runs one of two branches. The result counts toward ``HEADS`` or ``TAILS``."""

    heads: tuple[Effect, ...] = field(default=(), converter=as_effects)
    tails: tuple[Effect, ...] = field(default=(), converter=as_effects)

    def run(self, table: Table) -> None:
        if _FLIPPED not in table.standing or not _flip_on_trial(table, self, (TrialFlip(),)):
            Toss.run(self, table)

    def landed(self, table: Table, heads: bool) -> None:
        table.stack = (self.heads if _tally(table, heads) else self.tails) + table.stack

    def possible(self, state: State, scope: Scope) -> bool:
        return any_possible(self.heads + self.tails, state, scope)

    def describe(self) -> str:
        sides = (("heads", self.heads), ("tails", self.tails))
        branches = "; ".join(f"on {side}, {narrate(branch)}" for side, branch in sides if branch)
        return f"flip a coin ({branches})" if branches else "flip a coin"


_BARE_FLIP: Final = Flip()


@light_frozen
class FlipCoins(Effect):
    """Flips several coins, for a later ``HEADS`` or ``TAILS``."""

    count: int | Amount

    def run(self, table: Table) -> None:
        count = value_of(self.count, table, table.scope)
        if (
            _FLIPPED not in table.standing
            or not count
            or not _flip_on_trial(table, self, (TrialFlip(),) * count)
        ):
            table.stack = (_BARE_FLIP,) * count + table.stack

    def describe(self) -> str:
        count = self.count
        return f"flip {plural(count, 'coin') if isinstance(count, int) else count.as_many('coin')}"


@light_frozen
class FlipUntilTails(Toss):
    """Flips until a coin shows tails, for a later ``HEADS``."""

    def run(self, table: Table) -> None:
        if _FLIPPED not in table.standing or not _flip_on_trial(table, self, (TrialFlip(until_tails=True),)):
            Toss.run(self, table)

    def landed(self, table: Table, heads: bool) -> None:
        _tally(table, heads)
        if heads:
            table.push(self)

    def describe(self) -> str:
        return "keep flipping while the coin shows heads"


def _tally(table: Table, heads: bool) -> bool:
    """Counts a coin, and gives the side that it counts as."""
    memo = table.memo()
    if _COIN in table.standing and memo.cause is BY_ATTACK and memo.me is not None:
        heads = in_force.modified(table, _COIN, int(heads), about(memo.me)) > 0
    if heads:
        memo.heads += 1
    else:
        memo.tails += 1
    return heads


def _flip_on_trial(table: Table, flip: Effect, coins: tuple[Effect, ...]) -> bool:
    """If a reaction may take an attack's coins back, has them all land before any takes effect."""
    scope = table.scope
    if scope.cause is not BY_ATTACK or scope.me is None or scope.notes.swapped:
        return False
    if not in_force.reactions(table, Moment.FLIPPED, about(scope.me)):
        return False
    keep = (FollowFlip(flip, scope.heads),) if isinstance(flip, Flip) else ()
    table.push(
        *coins, Interrupt(Moment.FLIPPED, about(scope.me), keep, (TakeBack(scope.heads, scope.tails), flip))
    )
    return True


@light_frozen
class TrialFlip(Toss):
    until_tails: bool = False

    def landed(self, table: Table, heads: bool) -> None:
        _tally(table, heads)
        if heads and self.until_tails:
            table.push(self)


@light_frozen
class FollowFlip(Effect):
    """Runs the branch for a coin that has been kept."""

    flip: Flip
    heads_before: int

    def run(self, table: Table) -> None:
        table.push(*(self.flip.heads if table.scope.heads > self.heads_before else self.flip.tails))


@light_frozen
class TakeBack(Effect):
    heads: int
    tails: int

    def run(self, table: Table) -> None:
        memo = table.memo()
        memo.heads, memo.tails = self.heads, self.tails
