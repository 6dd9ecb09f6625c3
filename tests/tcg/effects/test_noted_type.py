"""Every word that takes a kind of card narrows it to the type that has been noted."""

import pytest

from cardrules import tcg
from cardrules.tcg import effects as e
from tests.tcg.sets.bout import FIRE, WATER, side
from tests.tcg.sets.later_bout import LaterBout

MATCHING = e.Cards(tcg.Kind.ENERGY, noted_type=True)


def after_naming_fire(*then):
    card = e.trainer("mine-1", "Dowsing", (e.ChooseType(), *then))
    piles = {"hand": ["Dowsing", FIRE, WATER], "deck": [FIRE, WATER], "discard": [FIRE, WATER]}
    return LaterBout(side(**piles), cards=[card]).do("play Dowsing", "pick Fire")


@pytest.mark.parametrize(
    "word",
    [
        e.Search(MATCHING),
        e.Retrieve(MATCHING),
        e.Trade(MATCHING),
        e.ReturnCards(1, MATCHING),
        e.Take(MATCHING, tcg.Zone.DISCARD, tcg.Zone.HAND),
    ],
    ids=lambda word: type(word).__name__,
)
def test_only_cards_of_that_type_are_offered(word):
    options = after_naming_fire(word).view().question.options
    assert [option.card.name for option in options if hasattr(option, "card")] == [FIRE]


def test_only_cards_of_that_type_leave_the_hand():
    assert after_naming_fire(e.ReturnHand(only=MATCHING)).hand(0) == [WATER]


def test_only_moved_cards_of_that_type_are_counted():
    discard_hand = e.Take(e.ANY_CARD, tcg.Zone.HAND, tcg.Zone.DISCARD, count=None)
    bout = after_naming_fire(discard_hand, e.PutDamage(e.DEFENDER, 10 * e.Moved(MATCHING)))
    assert bout.active(1).damage == 10
