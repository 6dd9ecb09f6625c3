"""Building the view of one seat, or of a spectator, from a state."""

from collections.abc import Mapping
from operator import itemgetter
from typing import Any, Final

from cardrules.core.building import builder
from cardrules.tcg.model import in_force
from cardrules.tcg.model.bases import Choice, ask
from cardrules.tcg.model.cards import Card
from cardrules.tcg.model.clauses import Occasion
from cardrules.tcg.model.enums import Phase
from cardrules.tcg.model.places import Pile
from cardrules.tcg.model.points import Deed
from cardrules.tcg.model.state import Mark, State
from cardrules.tcg.views.data import EffectView, SideView
from cardrules.tcg.views.team import team_view
from cardrules.tcg.views.view import View

_make_side: Final = builder(SideView)
_make_view: Final = builder(View)

_SETUP, _PLAY, _OVER = Phase.SETUP, Phase.PLAY, Phase.OVER


def view_of(state: State, seat: int | None) -> View:
    cards = state.book.cards
    question, scope, own = state.question, state.scope, None if seat is None else state.sides[seat]
    searching = None
    if question is not None and question.seat != seat:
        question = ask(question.seat, question.topic, question.prompt, ())
    elif question is not None and own and isinstance(asker := state.stack[0], Choice) and asker.searches:
        searching = _cards(own.deck, cards)
    resolving = state.resolving if state.stack else None
    deck: Any = own and own.deck_list  # always a ``Deck``, which the model lies below
    return _make_view(
        seat,
        () if state.outcome else (question.seat if question else state.player,),
        state.outcome,
        state.turn,
        _OVER if state.outcome else _PLAY if state.turn else _SETUP,
        state.player ^ state.out_of_turn,
        () if own is None else _cards(own.hand, cards),
        (_side_view(state, 0, seat, cards), _side_view(state, 1, seat, cards)),
        state.stadium,
        None if state.stadium is None else state.stadium_owner,
        question,
        scope.name or None,
        None if resolving is None else cards[resolving],
        searching,
        state.energy_played,
        state.retreats,
        state.power_played,
        state.stadium_used,
        state.sudden_death,
        state.moves,
        deck,
        state.book.options,
        state.book,
        state.stack,
        scope,
        (state.out_of_turn, state.waiting, state.suspended),
    )


def _side_view(state: State, seat: int, viewer: int | None, cards: Mapping[str, Card]) -> SideView:
    side = state.sides[seat]
    face_up = state.turn or viewer == seat
    team = team_view(state, seat, viewer) if face_up else ()
    has_active = side.team[0].card.hp
    shown: Pile = ()
    known_hand: Pile = ()
    if viewer is not None:
        shown = side.shown
        known_hand = side.hand if state.powers != () and in_force.hand_is_open(state, seat) else shown
    prize_viewer = viewer
    if viewer is None and in_force.forbidder(state, Deed.HIDE_PRIZES, Occasion(seat)):
        prize_viewer = seat  # they lie face up, so a spectator sees what the players do
    return _make_side(
        team[0] if face_up and has_active else None,
        team[1:],
        len(side.team) if has_active and not face_up else 0,
        _cards(side.discard, cards),
        len(side.hand),
        len(side.deck) + len(side.top),
        len(side.prizes),
        _cards(known_hand, cards) if known_hand else (),
        _known(side.top, side.top_seen, viewer, cards) if side.top else (),
        _known(side.prizes, side.prizes_seen, prize_viewer, cards),
        side.trainers_barred,
        tuple([cards[mark.card] for mark in side.effects if mark.card]) if side.effects else (),
        _player_effects(side.effects) if side.effects else (),
        _known(side.aside, side.aside_seen, viewer, cards) if side.aside else (),
        side.aside_seen,
        side.effects,
        shown,
        side.top_seen,
        side.prizes_seen,
    )


def _player_effects(marks: tuple[Mark, ...]) -> tuple[EffectView, ...]:
    ruled = [mark for mark in marks if not mark.is_note]
    return tuple([EffectView(mark.name, mark.rule.about("any Pokémon"), mark.until, mark) for mark in ruled])


def _cards(pile: Pile, cards: Mapping[str, Card]) -> tuple[Card, ...]:
    if len(pile) > 1:
        found: tuple[Card, ...] = itemgetter(*pile)(cards)
        return found
    return (cards[pile[0]],) if pile else ()


def _known(
    pile: Pile, seen: tuple[int, ...], viewer: int | None, cards: Mapping[str, Card]
) -> tuple[Card | None, ...]:
    if viewer is None or not any(seen):
        return (None,) * len(pile)
    return tuple([cards[held] if bits >> viewer & 1 else None for held, bits in zip(pile, seen, strict=True)])
