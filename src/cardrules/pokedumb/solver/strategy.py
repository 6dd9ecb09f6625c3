"""The trained strategy for hidden teams, and the file that holds it.

Teams that differ only by a turn of the ring make a family, and each is played as if the opponent knew
the family. A table has an entry for each team, what is public of it, and what is public of the opponent.
An entry weighs the five cards once for each *suspect*, a team that the opponent may take this one for.
Play blends those weights by the opponent's belief. Suspects are numbered by their turn from the real team.

The file gives each entry a *grade*, which is higher the more often play meets it, and 0 if it is not
stored. The entries follow by grade, as whole steps of the logarithm: the weights for suspect 0, and the
others' differences from those. ``python -m proofs.hidden_teams.train`` writes it.
"""

import io
import lzma
from collections.abc import Mapping
from functools import cache, cached_property
from importlib import resources
from typing import Any, Final, NamedTuple, TypeAlias

from attrs import frozen

from cardrules.core.messages import needs_extra
from cardrules.pokedumb.solver import knowledge
from cardrules.pokedumb.solver.guessing import guessing_mix
from cardrules.pokedumb.solver.knowledge import CARDS, Public
from cardrules.pokedumb.solver.positions import Counts

with needs_extra("solver"):
    import numpy as np
    from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Whole: TypeAlias = NDArray[np.integer[Any]]

FILE: Final = resources.files(__package__) / "strategy.npz.xz"
CODES_PER_NAT: Final = 80  # a weight is exp(code / CODES_PER_NAT)
BYTE: Final = 256  # a number's high and low bytes compress better apart
#: By grade, the codes in one step for suspect 0, and in one step of a difference.
STEPS: Final = np.array(
    [(0, 0), (48, 2000), (16, 96), (8, 24), (4, 10), (2, 5), (1, 2), (1, 1)], dtype=np.int16
)


@frozen(slots=False)
class Family:
    """A pattern of team in all five turns of the ring, and how much is remembered of the opponent."""

    pattern: Counts
    detailed: bool = False

    @property
    def team_size(self) -> int:
        return sum(self.pattern)

    @property
    def name(self) -> str:
        return "".join(map(str, self.pattern))

    @cached_property
    def teams(self) -> tuple[Counts, ...]:
        """In an order that turning the ring only rotates, which leaves the grid of beliefs as it is."""
        return tuple(dict.fromkeys(knowledge.turned(self.pattern, turn) for turn in range(CARDS)))

    @cached_property
    def rows(self) -> dict[Public, int]:
        return knowledge.sides_of((self.pattern,))

    @cached_property
    def columns(self) -> dict[Public, int]:
        return knowledge.sides_of(knowledge.teams(self.team_size), self.detailed)


# By team size, the teams that the strategy names. The other families are for players who lack those.
NAMED: Final = {
    7: Family((2, 1, 2, 1, 1), detailed=True),
    6: Family((2, 1, 1, 1, 1), detailed=True),
    5: Family((1, 1, 1, 1, 1)),
    4: Family((1, 1, 1, 1, 0)),
    3: Family((1, 1, 0, 1, 0)),
    2: Family((1, 0, 1, 0, 0)),
    1: Family((1, 0, 0, 0, 0)),
}


@cache
def family_of(team: Counts) -> Family:
    named = NAMED[sum(team)]
    return named if team in named.teams else Family(knowledge.pattern(team))


class Codebook(NamedTuple):
    """One family's table, as the file gives it."""

    grades: Whole  # [row, column]
    codes: Whole  # [row, column, suspect, card]


@cache
def shipped(family: Family) -> Codebook:
    with np.load(io.BytesIO(_archive())) as arrays:
        return codebook(family, arrays)


@cache
def _archive() -> bytes:
    return lzma.decompress(FILE.read_bytes())


def codebook(family: Family, arrays: Mapping[str, Whole]) -> Codebook:
    grades, high, low = (arrays[f"{family.name} {part}"] for part in ("grades", "high", "low"))
    numbers = BYTE * high.astype(np.int16) + low
    rows, columns = np.nonzero(grades)
    order = np.argsort(grades[rows, columns], kind="stable")
    stored = rows[order], columns[order]
    codes = np.zeros((*grades.shape, CARDS, CARDS), dtype=np.int16)
    codes[stored] = unpacked(numbers.transpose(2, 0, 1), grades[stored])
    return Codebook(grades, codes)


def steps_of(grades: Whole) -> Whole:
    """By entry and suspect, the codes in one step."""
    return STEPS[grades][:, [0, 1, 1, 1, 1], None]


def unpacked(numbers: Whole, grades: Whole) -> Whole:
    """The codes of some entries, from the numbers that the file holds for them."""
    codes = numbers * steps_of(grades)
    codes[:, 1:] += codes[:, :1]
    return codes


def weights(family: Family, book: Codebook, team: Counts, own: Public, opponent: Public) -> Floats:
    """A team's weights, by suspect and card. Both sides are as the family remembers them."""
    turn = knowledge.standard_turn(team)
    entry = family.rows[own.turned(turn)], family.columns[opponent.turned(turn)]
    if not book.grades[entry]:
        return np.array([guessing_mix(own.hand(team), opponent)] * CARDS)
    places = [(card - turn) % CARDS for card in range(CARDS)]
    found: Floats = np.exp(book.codes[entry][:, places] / CODES_PER_NAT) * np.sign(own.hand(team))
    return found
