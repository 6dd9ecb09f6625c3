"""The views of one side's Pokémon.

A move leaves most Pokémon as they were, so a view is used again unless a rule elsewhere may change it.
"""

from typing import Final

from attrs import evolve

from cardrules.core.building import builder
from cardrules.tcg.model import in_force
from cardrules.tcg.model.bases import NO_RULE, Rule
from cardrules.tcg.model.costs import Units
from cardrules.tcg.model.enums import BY_POWER
from cardrules.tcg.model.options import Options
from cardrules.tcg.model.places import SPOTS, Spot
from cardrules.tcg.model.points import Stat
from cardrules.tcg.model.rule_index import NOTHING
from cardrules.tcg.model.state import Pokemon, State
from cardrules.tcg.views.data import UNSEEN, EffectView, PokemonView

_make_pokemon: Final = builder(PokemonView)
_make_effect: Final = builder(EffectView)

_SHOWN: Final = frozenset(
    (Stat.CARD, Stat.RULES, Stat.HP, Stat.TYPE, Stat.WEAKNESS, Stat.RESISTANCE, Stat.ENERGY)
)
# These go by ``id``, since a hash would cost more than it saves. Each entry holds its key's object, so
# that no other can take over that ``id``.
_VIEWS: Final[dict[int, tuple[PokemonView, Options, Pokemon]]] = {}
_TEXTS: Final[dict[int, tuple[str, Rule]]] = {}
_MOST_KEPT: Final = 512


def team_view(state: State, seat: int, viewer: int | None) -> tuple[PokemonView, ...]:
    turn, options = state.turn, state.book.options
    used_since = 1 if options.powers == "each-per-game" else turn or 1
    ruled = _has_rule_for_all(state)
    team: list[PokemonView] = []
    for pokemon in state.sides[seat].team:
        used, is_new = pokemon.power_used >= used_since, turn == pokemon.entered or turn == pokemon.evolved
        kept = None if ruled else _VIEWS.get(id(pokemon))
        if kept and (view := kept[0]).power_used is used and view.is_new is is_new and kept[1] is options:
            team.append(view)
            continue
        spot = SPOTS[seat][len(team)]
        has_rules = ruled or bool(pokemon.marks or pokemon.hidden) or _has_power_with_hooks(pokemon)
        team.append(_pokemon_view(state, spot, viewer, has_rules, used, is_new))
        if not (ruled or (has_rules and _depends_on_the_table(pokemon))):
            if len(_VIEWS) >= _MOST_KEPT:
                _VIEWS.clear()
            _VIEWS[id(pokemon)] = team[-1], options, pokemon
    return tuple(team)


def _has_rule_for_all(state: State) -> bool:
    """Whether a rule in force may change how any Pokémon looks, and not just its holder."""
    if (stadium := state.stadium) is not None and stadium.rule is not NO_RULE and not stadium.rule._indexed:
        return True
    return state.standing is not NOTHING and not _SHOWN.isdisjoint(in_force.touched(state))


def _has_power_with_hooks(pokemon: Pokemon) -> bool:
    power = pokemon.card.power
    return power is not None and power.rule is not NO_RULE and not power.rule._indexed


def _depends_on_the_table(pokemon: Pokemon) -> bool:
    """A Power can be turned off, an attack's effect may have yet to begin, and a secret has one knower."""
    if pokemon.hidden or _has_power_with_hooks(pokemon):
        return True
    return any(mark.cause is BY_POWER or not (mark.card or mark.rule._indexed) for mark in pokemon.marks)


def _pokemon_view(
    state: State, spot: Spot, viewer: int | None, has_rules: bool, used: bool, is_new: bool
) -> PokemonView:
    pokemon, cards, options = state.at(spot), state.book.cards, state.book.options
    card = acts_as = pokemon.card
    type_, weakness, resistance, hp = card.type, card.weakness, card.resistance, card.hp
    beneath = tuple([cards[stage] for stage in pokemon.beneath]) if pokemon.beneath else ()
    units: Units = ""
    effects: tuple[EffectView, ...] = ()
    if has_rules:
        acts_as, type_, weakness, resistance = in_force.profile(state, spot)
        hp = in_force.max_hp(state, spot)
        if pokemon.energy:
            units = in_force.energy_of(state, spot, in_force.rules_on(state, spot))
        for mark in pokemon.marks:
            # A mark with no rule is only a note of the engine's.
            if not mark.is_note and in_force.upheld(state, spot, mark):
                effects += (_make_effect(mark.name, _text_of(mark.rule), mark.until, mark),)
        if pokemon.hidden and viewer == spot.seat:
            beneath = (cards[pokemon.hidden],)
        elif pokemon.hidden:
            pokemon = evolve(pokemon, hidden=UNSEEN)
    return _make_pokemon(
        card,
        acts_as,
        hp,
        pokemon.damage,
        type_,
        weakness if options.weakness else None,
        resistance if options.resistance != "none" else None,
        tuple([cards[attached[0]] for attached in pokemon.energy]) if pokemon.energy else (),
        pokemon.conditions if pokemon.status or pokemon.poison or pokemon.burned else (),
        beneath,
        tuple([cards[mark.card] for mark in pokemon.marks if mark.card]) if pokemon.marks else (),
        effects,
        used,
        is_new,
        pokemon,
        units,
    )


def _text_of(rule: Rule) -> str:
    if (kept := _TEXTS.get(id(rule))) is None:
        if len(_TEXTS) >= _MOST_KEPT:
            _TEXTS.clear()
        kept = _TEXTS[id(rule)] = rule.describe(), rule
    return kept[0]
