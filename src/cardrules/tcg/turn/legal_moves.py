"""The moves of a turn that pass their checks."""

from cardrules.core.values import Action
from cardrules.tcg.mechanics import legality
from cardrules.tcg.model import in_force
from cardrules.tcg.model.actions import DISCARDS, END, RETREATS, USE_STADIUM, TurnUp, UseAttack
from cardrules.tcg.model.enums import ENERGY, POKEMON
from cardrules.tcg.model.places import SPOTS
from cardrules.tcg.model.points import Deed, Stat
from cardrules.tcg.model.rulebook import CardPlan
from cardrules.tcg.model.state import State

# Reading a member off its enum is slow.
_RECEIVE_ENERGY, _GAIN_ENERGY, _BE_SEEN = Deed.RECEIVE_ENERGY, Deed.GAIN_ENERGY, Deed.BE_SEEN
_CARD, _RULES, _ATTACKS, _PLAY_TRAINER = Stat.CARD, Stat.RULES, Stat.ATTACKS, Deed.PLAY_TRAINER


def turn_actions(state: State) -> tuple[Action, ...]:
    """In order: the hand by card id, Powers, discards, the stadium, retreats, attacks, ``end``."""
    if state.powers is None:
        in_force.refresh(state)
    seat, plans, index = state.player, state.book.plans, state.standing
    side, spots = state.sides[seat], SPOTS[seat]
    team = side.team
    actions: list[Action] = []

    size = len(team)
    may_attach = not state.energy_played and legality.attaching(state) is None
    energy_restricted = index and (_RECEIVE_ENERGY in index or _GAIN_ENERGY in index)
    trainers_forbidden = index and _PLAY_TRAINER in index and legality.forbids_every_trainer(state)
    may_bench = None  # asked at the first Basic
    previous = ""
    for card_id in side.hand:
        if card_id == previous:
            continue
        previous = card_id
        plan = plans[card_id]
        card = plan.card
        if card.kind is ENERGY:
            if may_attach:
                restricted = energy_restricted or card.needs is not None
                actions += _attachments(state, plan) if restricted else plan.at_place[:size]
        elif card.kind is POKEMON:
            if plan.starts:
                if may_bench is None:
                    may_bench = legality.benching(state) is None
                if may_bench:
                    actions.append(plan.play)
            if not (earlier := plan.grows_from):
                continue
            place = 0
            for pokemon in team:
                if pokemon.card.name in earlier and not legality.evolution_timing(state, spots[place]):
                    actions.append(plan.at_place[place])
                place += 1  # noqa: SIM113 - quicker than enumerate
        elif not trainers_forbidden and legality.playing(state, plan) is None:
            actions.append(plan.play)

    active = team[0].card
    has_rules = active.power is not None or (index and (_CARD in index or _RULES in index))
    if has_rules:
        active = in_force.acts_as(state, spots[0])
    if state.powers:
        for spot, power in state.powers:
            if power.does and spot[0] == seat and legality.using_power(state, spot, power) is None:
                holder = team[spot[1]].card
                actions.append(plans[(holder if holder.power is power else active).id].powers[spot[1]])

    if side.deck_list._has_stand_ins or active.kind is not POKEMON:
        for place in range(size):
            if legality.discarding(team[place].card if place else active) is None:
                actions.append(DISCARDS[place])

    if index and _BE_SEEN in index:
        actions += [TurnUp(place) for place, pokemon in enumerate(team) if pokemon.hidden]

    if (stadium := state.stadium) is not None and stadium.use and legality.using_stadium(state) is None:
        actions.append(USE_STADIUM)

    if legality.mobility(state) is None:
        holds_rules = has_rules or team[0].marks or (stadium is not None and not stadium.rule._indexed)
        rules = in_force.rules_on(state, spots[0]) if holds_rules else ()
        units = in_force.energy_of(state, spots[0], rules)
        if size > 1 and legality.retreating(state, active, units, rules) is None:
            actions += RETREATS[1:size]
        lent = index and _ATTACKS in index
        attacks = in_force.attacks_of(state, spots[0], active) if lent else plans[active.id].attacks
        affordable = len(units) if state.book.options.energy else float("inf")
        for attack in attacks:
            if len(attack.letters) <= affordable and legality.attacking(state, attack, units, rules) is None:
                actions.append(attack.action)
        if lent:  # namesakes are one move
            actions = list(dict.fromkeys(actions))

    if state.moves and state.moves == state.book.options.moves_per_turn:
        actions = [action for action in actions if isinstance(action, UseAttack)]
    actions.append(END)
    return tuple(actions)


def _attachments(state: State, plan: CardPlan) -> list[Action]:
    """Only a Pokémon that the card or some clause may be about needs the check."""
    size = len(state.sides[state.player].team)
    bars = in_force.clauses_at(state, _RECEIVE_ENERGY) + in_force.clauses_at(state, _GAIN_ENERGY)
    in_doubt = [standing.sole_subject for standing in bars]
    checks_all = plan.card.needs is not None or None in in_doubt
    return [
        action
        for spot, action in zip(SPOTS[state.player][:size], plan.at_place, strict=False)
        if not ((checks_all or spot in in_doubt) and legality.holding(state, spot, plan.card))
    ]
