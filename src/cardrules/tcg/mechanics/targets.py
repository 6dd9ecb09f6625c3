"""Words that point at Pokémon in play, and at kinds of card."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum
from operator import attrgetter
from typing import Final

from attrs import evolve, field

from cardrules.core.building import light_frozen
from cardrules.core.messages import listed
from cardrules.tcg.model import in_force
from cardrules.tcg.model.bases import Test
from cardrules.tcg.model.cards import as_type_or_none
from cardrules.tcg.model.drafts import thaw_scope
from cardrules.tcg.model.enums import ASLEEP, CONFUSED, PARALYZED, Subtype, Type
from cardrules.tcg.model.places import SPOTS, Spot
from cardrules.tcg.model.state import Scope, State, amended


class Is(StrEnum):
    """What a Pokémon can be, for ``Target.that``."""

    DAMAGED = "damaged"
    ENERGIZED = "energized"
    ABLE_TO_PAY = "able-to-pay"
    EVOLVED = "evolved"
    BENCHED = "benched"
    ASLEEP = "asleep"
    SETTLED = "settled"
    STANDING = "standing"
    WEAK = "weak"
    LIKE_DEFENDER = "like-defender"
    ACTIVE = "active"
    #: Not evolved, whatever its card. A Baby is one.
    BASIC = "basic"
    BABY = "baby"
    CONFUSED = "confused"
    PARALYZED = "paralyzed"
    POISONED = "poisoned"
    BURNED = "burned"
    #: With any special condition.
    AFFLICTED = "afflicted"
    #: With a Power of any kind, working or not.
    POWERED = "powered"
    WITHOUT_TOOL = "without-tool"
    #: Damaged by an attack during the last turn.
    JUST_HIT = "just-hit"
    #: Of the type that ``ChooseType`` or ``NoteType`` last gave.
    OF_NOTED_TYPE = "of-noted-type"
    SELF = "self"
    NOT_SELF = "not-self"
    NOT_CHOSEN = "not-chosen"


_TRAIT_WORDS: Final = {
    Is.DAMAGED: "is damaged",
    Is.ENERGIZED: "has Energy",
    Is.ABLE_TO_PAY: "has Energy to pay with",
    Is.EVOLVED: "is evolved",
    Is.BENCHED: "is on the Bench",
    Is.ASLEEP: "is Asleep",
    Is.SETTLED: "was in play before this turn",
    Is.STANDING: "has HP left",
    Is.WEAK: "has a Weakness",
    Is.LIKE_DEFENDER: "shares a type other than Colorless with the opposing Active",
    Is.ACTIVE: "is Active",
    Is.BASIC: "is a Basic",
    Is.BABY: "is a Baby",
    Is.CONFUSED: "is Confused",
    Is.PARALYZED: "is Paralyzed",
    Is.POISONED: "is Poisoned",
    Is.BURNED: "is Burned",
    Is.AFFLICTED: "has a special condition",
    Is.POWERED: "has a Power",
    Is.WITHOUT_TOOL: "has no Tool",
    Is.JUST_HIT: "was damaged by an attack last turn",
    Is.OF_NOTED_TYPE: "is of that type",
    Is.SELF: "is this Pokémon",
    Is.NOT_SELF: "is not this Pokémon",
    Is.NOT_CHOSEN: "is not the one just picked",
}
_TOOL = Subtype.TOOL  # reading a member off its enum is slow


def _like_defender(state: State, _: Scope, spot: Spot) -> bool:
    type_ = in_force.type_of(state, SPOTS[1 - state.player][0])
    return type_ not in (None, Type.COLORLESS) and in_force.type_of(state, spot) is type_


def _able_to_pay(state: State, scope: Scope, spot: Spot) -> bool:
    has_energy = bool(state.at(spot).energy) or not state.book.options.energy
    return has_energy and not in_force.unaffected(state, scope, spot)


def _just_hit(state: State, _: Scope, spot: Spot) -> bool:
    attack = state.at(spot).last_attack
    return attack is not None and attack.turn == state.turn - 1 and attack.damage > 0


def _without_tool(state: State, _: Scope, spot: Spot) -> bool:
    for mark in state.sides[spot[0]].team[spot[1]].marks:
        if mark.card and state.book.cards[mark.card].subtype is _TOOL:
            return False
    return True


#: Traits that are a field of the Pokémon, which can be read without a call into Python.
_FIELDS: Final = {
    Is.DAMAGED: attrgetter("damage"),
    Is.ENERGIZED: attrgetter("energy"),
    Is.EVOLVED: attrgetter("beneath"),
    Is.POISONED: attrgetter("poison"),
    Is.BURNED: attrgetter("burned"),
    Is.AFFLICTED: attrgetter("conditions"),
}
_CHECKS: Final[dict[Is, Callable[[State, Scope, Spot], object]]] = {
    Is.ABLE_TO_PAY: _able_to_pay,
    Is.BENCHED: lambda state, _, spot: spot.place,
    Is.ASLEEP: lambda state, _, spot: state.at(spot).status is ASLEEP,
    Is.SETTLED: lambda state, _, spot: state.at(spot).entered != state.turn,
    Is.STANDING: lambda state, _, spot: in_force.hp_left(state, spot) > 0,
    Is.WEAK: lambda state, _, spot: in_force.profile(state, spot)[2],
    Is.LIKE_DEFENDER: _like_defender,
    Is.ACTIVE: lambda state, _, spot: not spot.place,
    Is.BASIC: lambda state, _, spot: not state.at(spot).beneath,
    Is.BABY: lambda state, _, spot: state.at(spot).card.baby,
    Is.CONFUSED: lambda state, _, spot: state.at(spot).status is CONFUSED,
    Is.PARALYZED: lambda state, _, spot: state.at(spot).status is PARALYZED,
    Is.POWERED: lambda state, _, spot: state.at(spot).card.power or in_force.acts_as(state, spot).power,
    Is.WITHOUT_TOOL: _without_tool,
    Is.JUST_HIT: _just_hit,
    Is.OF_NOTED_TYPE: lambda state, scope, spot: in_force.type_of(state, spot) is scope.notes.type,
    Is.SELF: lambda _, scope, spot: spot == scope.me,
    Is.NOT_SELF: lambda _, scope, spot: spot != scope.me,
    Is.NOT_CHOSEN: lambda _, scope, spot: spot != scope.chosen,
}


class Group(StrEnum):
    SELF = "self"
    CHOSEN = "chosen"
    DEFENDER = "defender"
    YOUR_ACTIVE = "your-active"
    YOUR_BENCH = "your-bench"
    YOUR_POKEMON = "your-pokemon"
    THEIR_BENCH = "their-bench"
    THEIR_POKEMON = "their-pokemon"
    BOTH_BENCHES = "both-benches"
    BOTH_ACTIVES = "both-actives"
    ALL_POKEMON = "all-pokemon"
    ATTACKER = "attacker"
    VICTIM = "victim"
    KEPT = "kept"
    IT = "it"


_GROUP_WORDS: Final = {
    Group.SELF: "this Pokémon",
    Group.CHOSEN: "that Pokémon",
    Group.DEFENDER: "the opposing Active",
    Group.YOUR_ACTIVE: "your Active",
    Group.YOUR_BENCH: "your Benched Pokémon",
    Group.YOUR_POKEMON: "your Pokémon",
    Group.THEIR_BENCH: "the opposing Benched Pokémon",
    Group.THEIR_POKEMON: "the opposing Pokémon",
    Group.BOTH_BENCHES: "the Pokémon on both Benches",
    Group.BOTH_ACTIVES: "the Active Pokémon",
    Group.ALL_POKEMON: "the Pokémon in play",
    Group.ATTACKER: "the attacker",
    Group.VICTIM: "the target",
    Group.KEPT: "the first Pokémon",
    Group.IT: "it",
}
_BENCH_OWNERS: Final = {Group.YOUR_BENCH: "you have", Group.THEIR_BENCH: "the opponent has"}


#: For each group on the table: whose it is (1 is the opponent), and its first and last-plus-one place.
_RANGES: Final[dict[Group, tuple[tuple[int, int, int | None], ...]]] = {
    Group.DEFENDER: ((1, 0, 1),),
    Group.YOUR_ACTIVE: ((0, 0, 1),),
    Group.YOUR_BENCH: ((0, 1, None),),
    Group.YOUR_POKEMON: ((0, 0, None),),
    Group.THEIR_BENCH: ((1, 1, None),),
    Group.THEIR_POKEMON: ((1, 0, None),),
    Group.BOTH_BENCHES: ((1, 1, None), (0, 1, None)),
    Group.BOTH_ACTIVES: ((1, 0, 1), (0, 0, 1)),
    Group.ALL_POKEMON: ((1, 0, None), (0, 0, None)),
}
_WHOLE_SIDES: Final = {Group.YOUR_POKEMON: 0, Group.THEIR_POKEMON: 1}
#: The groups of one Pokémon that the scope remembers.
_REMEMBERED: Final = {
    Group.SELF: attrgetter("me"),
    Group.CHOSEN: attrgetter("chosen"),
    Group.ATTACKER: attrgetter("notes.other"),
    Group.VICTIM: attrgetter("notes.other"),
    Group.KEPT: attrgetter("notes.other"),
    Group.IT: attrgetter("notes.it"),
}
_SINGLE: Final = (*_REMEMBERED, Group.DEFENDER, Group.YOUR_ACTIVE)
_ONE_AT_A_TIME: Final = ("each", "any", "one", "another")
_PLURAL_VERBS: Final = {"is": "are", "has": "have", "was": "were"}


def _as_plural(qualities: str) -> str:
    """Only the verb that opens a quality agrees with the Pokémon."""
    text = re.sub(r"(^|, | and | or )(is|has|was)\b", lambda m: m[1] + _PLURAL_VERBS[m[2]], qualities)
    return text.replace("in its name", "in their names")


@light_frozen
class Target(Test):
    """Some Pokémon in play. Start from ``SELF``, ``DEFENDER`` or another constant, and narrow it.

    As a condition, it holds when there is at least one such Pokémon.
    """

    group: Group
    traits: tuple[Is, ...] = ()
    name: str | None = None
    type: Type | None = field(default=None, converter=as_type_or_none)
    other_names: tuple[str, ...] = ()
    name_part: str | None = None
    mark: str | None = None
    tests: tuple[Test, ...] = ()
    _narrowed: bool = field(init=False, eq=False, repr=False)

    @_narrowed.default
    def _has_more_than_traits(self) -> bool:
        return bool(self.name or self.type or self.name_part or self.mark or self.tests)

    @property
    def is_single(self) -> bool:
        """Whether it can never be more than one Pokémon."""
        return self.group in _SINGLE

    def that(self, *traits: Is) -> "Target":
        """Only those with all these traits."""
        return evolve(self, traits=self.traits + traits)

    def named(self, name: str, *others: str) -> "Target":
        """Only those with this name, or with one of the others."""
        return evolve(self, name=name, other_names=others)

    def named_like(self, part: str) -> "Target":
        """Only those with this word in their name, such as ``"Dark"`` or ``"Brock"``."""
        return evolve(self, name_part=part)

    def marked(self, name: str) -> "Target":
        """Only those with a lasting effect from the attack, Power or card of this name."""
        return evolve(self, mark=name)

    def where(self, test: Test) -> "Target":
        """Only those of which a test holds, with each in turn as ``IT``."""
        return evolve(self, tests=(*self.tests, test))

    def of_type(self, type: str) -> "Target":
        """Only those of this type."""
        return evolve(self, type=type)

    def spots(self, state: State, scope: Scope) -> Sequence[Spot]:
        """Where these Pokémon stand now."""
        sides = state.sides
        if (ranges := _RANGES.get(self.group)) is None:
            spot = _REMEMBERED[self.group](scope)
            found: tuple[Spot, ...] = () if spot is None else (spot,)
        else:
            found = ()
            for theirs, first, stop in ranges:
                seat = state.player ^ theirs
                team = sides[seat].team
                found += SPOTS[seat][first if team[0].card.hp else 1 : stop or len(team)]
        if not self.traits and not self._narrowed:
            return found
        spots = []
        for spot in found:
            for trait in self.traits:
                read = _FIELDS.get(trait)
                if not (read(sides[spot[0]].team[spot[1]]) if read else _CHECKS[trait](state, scope, spot)):
                    break
            else:
                if not self._narrowed or self._fits(state, scope, spot):
                    spots.append(spot)
        return spots

    def _fits(self, state: State, scope: Scope, spot: Spot) -> bool:
        name = in_force.acts_as(state, spot).name
        if self.tests:
            scope = thaw_scope(scope)
            scope.notes = amended(scope.notes, {"it": spot})
        return (
            (self.name is None or name == self.name or name in self.other_names)
            and (self.name_part is None or self.name_part in name)
            and (self.type is None or in_force.type_of(state, spot) is self.type)
            and (self.mark is None or any(mark.name == self.mark for mark in state.at(spot).marks))
            and (not self.tests or all(test.holds(state, scope) for test in self.tests))
        )

    def holds(self, state: State, scope: Scope) -> bool:
        # Listing asks this of every Trainer in the hand, mostly about one field of one side's Pokémon.
        if self.traits and (read := _FIELDS.get(self.traits[0])) and self.group in _WHOLE_SIDES:
            if not any(map(read, state.sides[state.player ^ _WHOLE_SIDES[self.group]].team)):
                return False
            if len(self.traits) == 1 and not self._narrowed:
                return True
        return bool(self.spots(state, scope))

    def _qualities(self) -> str:
        words = [_TRAIT_WORDS[trait] for trait in self.traits]
        if self.name:
            words.append(f"is {listed([self.name, *self.other_names], 'or')}")
        if self.name_part:
            words.append(f'has "{self.name_part}" in its name')
        if self.type:
            words.append(f"is {self.type}")
        if self.mark:
            words.append(f"is under the effect of {self.mark}")
        for claim in [test.claim() for test in self.tests]:
            if claim.startswith("either it "):
                claim = claim.removeprefix("either ").replace(" or it ", " or ")
            words.append(claim.removeprefix("it ") if claim.startswith("it ") else f"is such that {claim}")
        return listed(words)

    def describe(self, how_many: str = "each") -> str:
        group, qualities = _GROUP_WORDS[self.group], self._qualities()
        if self.group in _SINGLE:
            return f"{group} (if it {qualities})" if qualities else group
        if qualities and how_many not in _ONE_AT_A_TIME:
            qualities = _as_plural(qualities)
        return f"{how_many} of {group}" + (f" that {qualities}" if qualities else "")

    def claim(self) -> str:
        subject = _GROUP_WORDS[self.group]
        if self.group in _BENCH_OWNERS and not self._qualities():
            return f"{_BENCH_OWNERS[self.group]} a Benched Pokémon"
        return (
            f"{subject if self.group in _SINGLE else f'one of {subject}'} {self._qualities() or 'is in play'}"
        )

    def denial(self) -> str:
        subject, qualities = _GROUP_WORDS[self.group], self._qualities() or "is in play"
        if self.group in _BENCH_OWNERS and not self._qualities():
            return f"{_BENCH_OWNERS[self.group]} no Benched Pokémon"
        if self.group not in _SINGLE:
            return f"none of {subject} {qualities}"
        if qualities.startswith(("is ", "was ")) and " and " not in qualities:
            return f"{subject} {qualities.replace(' ', ' not ', 1)}"
        if qualities.startswith("has ") and " and " not in qualities:
            return f"{subject} does not have {qualities.removeprefix('has ')}"
        return Test.denial(self)


SELF: Final = Target(Group.SELF)
CHOSEN: Final = Target(Group.CHOSEN)
DEFENDER: Final = Target(Group.DEFENDER)
YOUR_ACTIVE: Final = Target(Group.YOUR_ACTIVE)
YOUR_BENCH: Final = Target(Group.YOUR_BENCH)
YOUR_POKEMON: Final = Target(Group.YOUR_POKEMON)
THEIR_BENCH: Final = Target(Group.THEIR_BENCH)
THEIR_POKEMON: Final = Target(Group.THEIR_POKEMON)
BOTH_BENCHES: Final = Target(Group.BOTH_BENCHES)

BOTH_ACTIVES: Final = Target(Group.BOTH_ACTIVES)
ALL_POKEMON: Final = Target(Group.ALL_POKEMON)
#: To a clause about what is done to a Pokémon: the one that does it.
ATTACKER: Final = Target(Group.ATTACKER)
#: To a clause about damage that a Pokémon deals: the one that takes it.
VICTIM: Final = Target(Group.VICTIM)
#: The Pokémon that ``Keep`` set aside, so that a second one can be ``CHOSEN``.
KEPT: Final = Target(Group.KEPT)
#: Inside ``Target.where``: the Pokémon being tested.
IT: Final = Target(Group.IT)
