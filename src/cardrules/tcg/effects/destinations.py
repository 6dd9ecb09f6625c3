"""What the instructions that move cards share: where a card can go, and the note of what has moved."""

from typing import Final

from cardrules.tcg.model import in_force
from cardrules.tcg.model.clauses import OF_PLAYER
from cardrules.tcg.model.enums import DECK, DECK_TOP, DISCARD, HAND, IN_PLAY, Zone
from cardrules.tcg.model.places import CardId
from cardrules.tcg.model.points import Deed
from cardrules.tcg.model.state import State
from cardrules.tcg.model.table import Table

OWNERS: Final = "its owner's"
DESTINATIONS: Final = {
    HAND: "into {} hand",
    IN_PLAY: "onto {} Bench",
    DECK_TOP: "onto the top of {} deck",
    DECK: "into {} deck",
    DISCARD: "into {} discard pile",
}
_RECOVER, _TO_HAND = Deed.RECOVER, Deed.RECOVER_TO_HAND


def may_recover(state: State, seat: int, to: Zone) -> bool:
    """Whether the effect in progress may move a card out of this seat's discard pile."""
    if _RECOVER not in state.standing and _TO_HAND not in state.standing:
        return True
    player = OF_PLAYER[seat]
    return not (
        in_force.forbidder(state, _RECOVER, player)
        or (to is HAND and in_force.forbidder(state, _TO_HAND, player))
    )


def note_none_moved(table: Table) -> None:
    if table.scope.notes.number or table.scope.notes.cards:
        table.note(number=0, cards=())


def note_moved(table: Table, card: CardId, *, secret: bool) -> None:
    notes = table.scope.notes
    table.note(number=notes.number + 1, cards=notes.cards if secret else (*notes.cards, card))
