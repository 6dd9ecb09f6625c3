"""From trained weights to the small file that the solver ships. ``strategy`` explains the format."""

import io
import lzma
from collections.abc import Mapping

import numpy as np

from cardrules.pokedumb.solver.strategy import BYTE, CODES_PER_NAT, Family, steps_of, unpacked
from proofs.hidden_teams import tables
from proofs.hidden_teams.grid import Floats, Ints, Mask


def round_differences(family: Family, table: Floats, grades: Ints, chosen: Mask) -> None:
    """Rounds how these entries' weights differ from suspect to suspect, and keeps their mean."""
    used, differences = tables.used(family)[np.nonzero(chosen)[0]], _numbers(family, table, grades, chosen)
    differences[:, 0] = 0
    ratios = np.exp(unpacked(differences, grades[chosen]) / CODES_PER_NAT)
    before, after = ((weights * used).sum(axis=1, keepdims=True) for weights in (table[chosen], ratios))
    table[chosen] = ratios * before / np.maximum(after, 1e-30)


def round_whole(family: Family, table: Floats, grades: Ints, chosen: Mask) -> None:
    """Makes these entries exactly what the file will hold."""
    logs = unpacked(_numbers(family, table, grades, chosen), grades[chosen]) / CODES_PER_NAT
    table[chosen] = np.exp(logs) * tables.used(family)[np.nonzero(chosen)[0], :1]


def _numbers(family: Family, table: Floats, grades: Ints, chosen: Mask) -> Ints:
    """By entry, suspect and card: the own team's codes, and the others' differences, in whole steps."""
    codes = CODES_PER_NAT * np.log(np.maximum(table[chosen], 1e-30))
    codes -= codes[:, :1].max(axis=2, keepdims=True)
    codes[:, 1:] -= codes[:, :1]
    numbers: Ints = np.rint(codes / steps_of(grades[chosen])).astype(np.int64)
    return numbers * tables.used(family)[np.nonzero(chosen)[0]]


def encoded(family: Family, table: Floats, grades: Ints) -> dict[str, Ints]:
    """The arrays that hold a family in the file."""
    numbers = _numbers(family, table, grades, grades > 0)[np.argsort(grades[grades > 0], kind="stable")]
    numbers = np.ascontiguousarray(numbers.transpose(1, 2, 0))
    high = (numbers + BYTE // 2) // BYTE
    parts = {"grades": grades, "high": high, "low": numbers - BYTE * high}
    return {f"{family.name} {name}": part.astype(np.int8) for name, part in parts.items()}


def packed(arrays: Mapping[str, Ints]) -> bytes:
    archive = io.BytesIO()
    np.savez(archive, allow_pickle=False, **arrays)
    single_bytes = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "lc": 3, "pb": 0}
    return lzma.compress(archive.getvalue(), filters=[single_bytes])
