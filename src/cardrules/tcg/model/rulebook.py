"""All that stays the same through a game: its options, its cards, and what is worked out once for each."""

from collections.abc import Callable, Mapping

from attrs import field, frozen

from cardrules.core.values import Action
from cardrules.tcg.model.bases import Effect
from cardrules.tcg.model.card_index import CardIndex
from cardrules.tcg.model.cards import Attack, Card
from cardrules.tcg.model.enums import Type
from cardrules.tcg.model.options import Options
from cardrules.tcg.model.places import AttachedEnergy
from cardrules.tcg.model.points import Point, Points


@frozen(eq=False)
class AttackPlan:
    """An attack, with its move, the instructions that follow its costs, and its cost in letters."""

    attack: Attack
    action: Action
    body: tuple[Effect, ...]
    letters: str
    colours: tuple[tuple[str, int], ...]


@frozen(eq=False, kw_only=True)
class CardPlan:
    """A card, with every move that can name it, so that listing the legal moves builds none."""

    card: Card
    starts: bool
    pick: Action
    draw: Action
    play: Action
    at_place: tuple[Action, ...]
    powers: tuple[Action, ...]
    attacks: tuple[AttackPlan, ...]
    as_energy: AttachedEnergy
    hand_cost: int
    refills_deck: bool
    #: For a Stage 2 card, the names of the Basics two stages below it.
    skips_from: tuple[str | None, ...]
    #: The names of the Pokémon that it can be played on: its earlier stage, and any Baby.
    grows_from: tuple[str, ...]
    #: Where the index files its Power and its own rule.
    points: Points


@frozen(cache_hash=True, repr=False)
class Rulebook:
    """A game's rules and cards. Two are equal if they have the same name, options and added cards."""

    name: str
    options: Options
    added: tuple[Card, ...]
    index: CardIndex = field(eq=False)
    cards: Mapping[str, Card] = field(eq=False)
    plans: Mapping[str, CardPlan] = field(eq=False)
    #: The ids of the Energy cards that have a rule.
    ruled_energy: frozenset[str] = field(eq=False)
    #: For each point that some of those touch, their ids.
    energy_points: Mapping[Point, set[str]] = field(eq=False)
    #: The types that a player may name.
    types: tuple[Type, ...] = field(eq=False)
    #: The function that made it, which also makes it again from a pickle.
    opener: Callable[[str, Options, tuple[Card, ...]], "Rulebook"] = field(eq=False)
    #: What ``Cards.among`` has found out, by the ``id`` of each kind of card.
    verdicts: dict[int, Mapping[str, bool]] = field(factory=dict, init=False, eq=False)

    def __reduce__(self) -> tuple[object, ...]:
        return self.opener, (self.name, self.options, self.added)
