"""Numbers that an effect works out as it runs. They combine: ``10 + 10 * HEADS``, ``HEADS.at_least(2)``."""

import operator
from enum import StrEnum
from typing import Final

from attrs import field

from cardrules.core.building import light_frozen
from cardrules.tcg.mechanics.damage import half_in_counters
from cardrules.tcg.model.bases import Test
from cardrules.tcg.model.enums import COUNTER
from cardrules.tcg.model.state import Scope, State


class Amount(Test):
    """A number. Write ``value`` and ``describe``. As a condition, it holds when it is above 0."""

    __slots__ = ()

    def value(self, state: State, scope: Scope) -> int:
        """Work out the number as the game stands."""
        raise NotImplementedError

    def holds(self, state: State, scope: Scope) -> bool:
        return self.value(state, scope) > 0

    def _damage_to_reach(self, number: int) -> int:
        """The damage that ``SELF`` needs for it to reach a number, if that is known."""
        return 0

    def claim(self) -> str:
        return f"{self.describe()} is above 0"

    def unit(self) -> str:
        """Give the words that follow "for each" in the card's text, when the amount is multiplied."""
        return f"point of {self.describe()}"

    def denial(self) -> str:
        return f"{self.describe()} is 0"

    def as_many(self, noun: str, nouns: str | None = None) -> str:
        """Count some noun by this amount in the card's text, as in ``1 coin for each heads``."""
        if (unit := self.unit()) == Amount.unit(self):
            return f"as many {nouns or noun + 's'} as {self.describe()}"
        return f"1 {noun} for each {unit}"

    def __mul__(self, factor: int) -> "Amount":
        return Formula(0, factor, self)

    def __add__(self, other: "int | Amount") -> "Amount":
        return Sum(self, other) if isinstance(other, Amount) else Formula(other, 1, self)

    def __sub__(self, other: "int | Amount") -> "Amount":
        return Sum(self, other, minus=True) if isinstance(other, Amount) else self + -other

    def at_least(self, other: "int | Amount") -> Test:
        """The test that it is at least as great as another number."""
        return Compare(self, ">=", other)

    def at_most(self, other: "int | Amount") -> Test:
        """The test that it is at most as great as another number."""
        return Compare(self, "<=", other)

    def more_than(self, other: "int | Amount") -> Test:
        """The test that it is greater than another number."""
        return Compare(self, ">", other)

    def less_than(self, other: "int | Amount") -> Test:
        """The test that it is less than another number."""
        return Compare(self, "<", other)

    def equals(self, other: "int | Amount") -> Test:
        """The test that two numbers are the same. ``==`` would compare the words themselves."""
        return Compare(self, "==", other)

    def __rsub__(self, base: int) -> "Amount":
        return self * -1 + base

    def __rmul__(self, factor: int) -> "Amount":
        return self * factor

    def __radd__(self, base: int) -> "Amount":
        return self + base


@light_frozen
class Formula(Amount):
    """``base + each * count``, never below 0."""

    base: int = field(metadata={"signed": True})
    each: int = field(metadata={"signed": True})
    count: Amount

    def value(self, state: State, scope: Scope) -> int:
        return max(0, self.base + self.each * self.count.value(state, scope))

    def __mul__(self, factor: int) -> Amount:
        return Formula(self.base * factor, self.each * factor, self.count)

    def __add__(self, other: int | Amount) -> Amount:
        if isinstance(other, Amount):
            return Sum(self, other)
        return Formula(self.base + other, self.each, self.count)

    def as_many(self, noun: str, nouns: str | None = None) -> str:
        nouns = nouns or noun + "s"
        if self.base and self.each == -1:
            return f"as many {nouns} as {self.base} minus {self.count.describe()}"
        if self.base or self.each < 2:
            return Amount.as_many(self, noun, nouns)
        if self.count == COUNT:
            return f"{'twice' if self.each == 2 else f'{self.each} times'} that many {nouns}"
        return f"{self.each} {nouns} for each {self.count.unit()}"

    def describe(self) -> str:
        product = self.count.describe()
        if abs(self.each) != 1:
            product = f"{abs(self.each)} × {product}"
        sign = "-" if self.each < 0 else "+"
        return f"{self.base} {sign} {product}" if self.base or self.each < 0 else product


@light_frozen
class Sum(Amount):
    """Two amounts added, or the second taken from the first; never below 0."""

    first: Amount
    second: Amount
    minus: bool = False

    def value(self, state: State, scope: Scope) -> int:
        first, second = self.first.value(state, scope), self.second.value(state, scope)
        return max(0, first - second if self.minus else first + second)

    def describe(self) -> str:
        first, second = self.first.describe(), self.second.describe()
        return f"({first} minus {second}, never below 0)" if self.minus else f"({first} plus {second})"


@light_frozen
class Capped(Amount):
    """An amount that stops at a limit."""

    of: Amount
    most: int | Amount

    def value(self, state: State, scope: Scope) -> int:
        return min(value_of(self.most, state, scope), self.of.value(state, scope))

    def unit(self) -> str:
        return f"{self.of.unit()} ({in_words(self.most)} at most)"

    def describe(self) -> str:
        return f"{self.of.describe()} ({in_words(self.most)} at most)"


#: For each sign: how it compares, and what it says when it holds and when it does not.
_SIGNS: Final = {
    ">=": (operator.ge, "at least", "less than"),
    "<=": (operator.le, "at most", "more than"),
    ">": (operator.gt, "more than", "at most"),
    "<": (operator.lt, "less than", "at least"),
    "==": (operator.eq, "exactly", "not"),
}


@light_frozen
class Compare(Test):
    first: Amount
    sign: str
    second: int | Amount = field(metadata={"may_be_zero": True})

    def holds(self, state: State, scope: Scope) -> bool:
        return bool(_SIGNS[self.sign][0](self.first.value(state, scope), value_of(self.second, state, scope)))

    def _least_damage(self) -> int:
        if self.sign == ">=" and isinstance(self.second, int):
            return self.first._damage_to_reach(self.second)
        return 0

    def describe(self) -> str:
        return f"{self.first.describe()} is {_SIGNS[self.sign][1]} {in_words(self.second)}"

    def denial(self) -> str:
        return f"{self.first.describe()} is {_SIGNS[self.sign][2]} {in_words(self.second)}"


class Tallied(StrEnum):
    HEADS = "heads"
    TAILS = "tails"
    DEALT = "dealt"


@light_frozen
class Tally(Amount):
    """A running total of the effect in progress."""

    of: Tallied

    def value(self, state: State, scope: Scope) -> int:
        if self.of is Tallied.DEALT:
            return scope.dealt
        return scope.heads if self.of is Tallied.HEADS else scope.tails

    def unit(self) -> str:
        return Amount.unit(self) if self.of is Tallied.DEALT else self.of.value

    def claim(self) -> str:
        return Amount.claim(self) if self.of is Tallied.DEALT else f"any coin showed {self.of}"

    def denial(self) -> str:
        return Amount.denial(self) if self.of is Tallied.DEALT else f"no coin showed {self.of}"

    def describe(self) -> str:
        return "the damage dealt" if self.of is Tallied.DEALT else f"the number of {self.of}"


HEADS: Final = Tally(Tallied.HEADS)
TAILS: Final = Tally(Tallied.TAILS)
DEALT: Final = Tally(Tallied.DEALT)


@light_frozen
class Noted(Amount):
    def value(self, state: State, scope: Scope) -> int:
        return scope.notes.number

    def claim(self) -> str:
        return "there were any"

    def denial(self) -> str:
        return "there were none"

    def as_many(self, noun: str, nouns: str | None = None) -> str:
        return f"that many {nouns or noun + 's'}"

    def describe(self) -> str:
        return "that number"


#: The cards just moved, or the number just noted. To a rule, it is the damage or figure in question.
COUNT: Final = Noted()


@light_frozen
class Half(Amount):
    """Half of an amount in whole counters, rounded up unless ``down``."""

    of: Amount
    down: bool = field(default=False, kw_only=True)

    def value(self, state: State, scope: Scope) -> int:
        points = self.of.value(state, scope)
        return points // (2 * COUNTER) * COUNTER if self.down else half_in_counters(points)

    def describe(self) -> str:
        return f"half {self.of.describe()}, rounded {'down' if self.down else 'up'} to tens"


def value_of(amount: int | Amount, state: State, scope: Scope) -> int:
    return amount if isinstance(amount, int) else amount.value(state, scope)


def in_words(amount: int | Amount) -> str:
    return str(amount) if isinstance(amount, int) else amount.describe()


def damage_phrase(amount: int | Amount, where: str = "") -> str:
    """``20 damage to it``, ``10 damage to it for each tails``."""
    if isinstance(amount, int):
        return f"{amount} damage{where}"
    if not isinstance(amount, Formula) or amount.count.unit() == Amount.unit(amount.count):
        return f"damage{where} equal to {amount.describe()}"
    if not amount.base:
        return f"{amount.each} damage{where} for each {amount.count.unit()}"
    sign = "less" if amount.each < 0 else "plus"
    return f"{amount.base} damage{where}, {sign} {abs(amount.each)} for each {amount.count.unit()}"
