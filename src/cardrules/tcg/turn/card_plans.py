"""Makes a game's rulebook, with the moves and figures that are worked out once for each card."""

from collections import Counter
from functools import cache, partial
from typing import Final
from weakref import WeakValueDictionary

from cardrules.core.messages import listed
from cardrules.tcg.effects.card_moves import DiscardCards, Draw, ReturnCards
from cardrules.tcg.effects.copying import body_of
from cardrules.tcg.model import actions
from cardrules.tcg.model.bases import NO_RULE
from cardrules.tcg.model.card_index import CardIndex
from cardrules.tcg.model.cards import Attack, Card
from cardrules.tcg.model.enums import ANY_ENERGY, ENERGY, LETTER_OF, Type
from cardrules.tcg.model.options import Options
from cardrules.tcg.model.places import PLACES, AttachedEnergy
from cardrules.tcg.model.points import Point, Points
from cardrules.tcg.model.rulebook import AttackPlan, CardPlan, Rulebook
from cardrules.tcg.sets.pools import built_in, pool_index, pools_with


def _plan_attack(attack: Attack) -> AttackPlan:
    colours = tuple(Counter(attack.letters.replace("C", "")).items())
    return AttackPlan(attack, actions.UseAttack(attack.name), body_of(attack), attack.letters, colours)


def _plan_card(card: Card, index: CardIndex) -> CardPlan:
    grows_from: tuple[str, ...] = (card.evolves_from,) if card.evolves_from else ()
    grows_from += tuple(dict.fromkeys([c.name for c in index.growing_into(card.name)]))
    units = "".join([ANY_ENERGY if card.any_type else LETTER_OF[type_] for type_ in card.provides])
    at_place: tuple[actions.Attach | actions.Evolve, ...] = ()
    if card.kind is ENERGY:
        at_place = tuple([actions.Attach(card, place) for place in PLACES])
    elif grows_from:
        at_place = tuple([actions.Evolve(place, card) for place in PLACES])
    middles = index.printings(card.evolves_from) if card.stage == 2 and card.evolves_from else []
    fossils = [each.name for middle in middles[:1] for each in index.growing_into(middle.name)]
    return CardPlan(
        card=card,
        starts=card.is_basic_pokemon,
        pick=actions.PickCard(card),
        draw=actions.DrawCard(card),
        play=actions.Bench(card) if card.is_basic_pokemon else actions.Play(card),
        at_place=at_place,
        powers=tuple([actions.UsePower(card.power.name, place) for place in PLACES]) if card.power else (),
        attacks=tuple(map(_plan_attack, card.attacks)),
        as_energy=AttachedEnergy(card.id, units),
        hand_cost=sum(
            step.count for step in card.pay + card.does if isinstance(step, DiscardCards | ReturnCards)
        ),
        refills_deck=any(isinstance(step, ReturnCards) for step in card.pay)
        and any(isinstance(step, Draw) for step in card.does),
        skips_from=(*[middle.evolves_from for middle in middles], *fossils),
        grows_from=grows_from,
        points=_printed_points(card),
    )


def _printed_points(card: Card) -> Points:
    of_power = card.power.rule._filed_under if card.power and card.power.rule._indexed else {}
    return of_power if card.rule is NO_RULE else {**card.rule._filed_under, **of_power}


class Plans(dict[str, CardPlan]):
    """Filled as cards turn up, so that a game does not pay for the cards that it never uses."""

    def __init__(self, index: CardIndex) -> None:
        self.index, self.types = index, _types(index)
        energy = [card for card in index.by_id.values() if card.kind is ENERGY]
        self.ruled_energy = frozenset([card.id for card in energy if card.rule != NO_RULE])
        self.energy_points: dict[Point, set[str]] = {}
        for card_id in self.ruled_energy:
            for point in index.by_id[card_id].rule._filed_under:
                self.energy_points.setdefault(point, set()).add(card_id)

    def __missing__(self, card_id: str) -> CardPlan:
        if (card := self.index.by_id.get(card_id)) is None:
            from cardrules.tcg.effects.face_down import FACE_DOWN  # few games need it, so it loads late

            card = {FACE_DOWN.id: FACE_DOWN}[card_id]
        plan = self[card_id] = _plan_card(card, self.index)
        return plan


@cache
def _pool_plans(pool: str) -> Plans:
    return Plans(CardIndex(pool_index(pool).by_id.values(), partial(_whereabouts, pool)))


def _whereabouts(pool: str, key: str | Card) -> str:
    if (card := built_in(key)) is None:
        return ""
    others = listed(map(repr, pools_with(card)))
    return f"{card} ({card.id}) is not in the pool {pool!r}. The pools that have it are {others}."


def _types(index: CardIndex) -> tuple[Type, ...]:
    """Darkness and Metal can be named only in a game that has them."""
    present = {type_ for card in index.by_id.values() for type_ in (card.type, *card.provides)}
    return tuple([type_ for type_ in Type if type_ in present])


_IN_USE: Final[WeakValueDictionary[tuple[str, Options, tuple[Card, ...]], Rulebook]] = WeakValueDictionary()


def open_rulebook(name: str, options: Options, added: tuple[Card, ...]) -> Rulebook:
    """Equal games share one rulebook, so a state is matched to its game without comparing any cards."""
    book = _IN_USE.get((name, options, added))
    if book is None:
        plans = _pool_plans(options.pool)
        if added:
            plans = Plans(
                CardIndex([*plans.index.by_id.values(), *added], partial(_whereabouts, options.pool))
            )
        index, energy = plans.index, (plans.ruled_energy, plans.energy_points)
        book = Rulebook(name, options, added, index, index.by_id, plans, *energy, plans.types, open_rulebook)
        book = _IN_USE.setdefault((name, options, added), book)
    return book
