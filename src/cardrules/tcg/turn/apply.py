"""Applying a move: each is checked, and then carried out on the table."""

from collections.abc import Callable
from typing import Any, Final

from cardrules.core.errors import IllegalActionError
from cardrules.core.messages import brief, listed
from cardrules.core.values import (
    CHANCE,
    Action,
    Concede,
    Event,
    check_seat,
    game_over,
    not_an_action,
    out_of_turn,
)
from cardrules.tcg.effects.card_moves import DiscardCards
from cardrules.tcg.mechanics import legality
from cardrules.tcg.mechanics.attack import WhichNamesake, begin_attack, usable_attacks
from cardrules.tcg.mechanics.between_turns import FINISH_TURN
from cardrules.tcg.mechanics.knockouts import SETTLE, may_need_settling
from cardrules.tcg.mechanics.legality import energy_in_words
from cardrules.tcg.mechanics.triggers import Interrupt, is_watched
from cardrules.tcg.model import actions, events, in_force
from cardrules.tcg.model.bases import NO_RULE, FixedEffect, Question, narrate
from cardrules.tcg.model.cards import Card
from cardrules.tcg.model.clauses import about_player
from cardrules.tcg.model.enums import (
    BY_POWER,
    BY_TRAINER,
    DISCARD,
    ENERGY,
    HAND,
    RESOLVING,
    STADIUM,
    TRAINER,
    Cause,
    Until,
    Zone,
)
from cardrules.tcg.model.places import PLACES, SPOTS, Spot, place_name
from cardrules.tcg.model.points import Deed, Moment, Stat
from cardrules.tcg.model.rule_index import NOTHING, stopping_conditions
from cardrules.tcg.model.rulebook import CardPlan
from cardrules.tcg.model.state import Mark, State, new_scope
from cardrules.tcg.model.table import Table, thaw
from cardrules.tcg.turn.retreat import begin_retreat


def after_move(state: State, seat: int, action: Action, log: list[Event] | None) -> State:
    """The next state. The events go to ``log``, if there is one."""
    if type(seat) is not int or not CHANCE <= seat <= 1:
        seat = check_seat(seat, chance=True)
    if state.outcome is not None:
        raise game_over()
    if state.powers is None:  # so that a loaded state takes the very same path as one that was played
        in_force.refresh(state)
    table, question = thaw(state), state.question
    table.log = log
    if type(action) is Concede and seat != CHANCE:
        table.end_game(1 - seat, "conceded")
    elif seat != (state.player if question is None else question.seat):
        raise out_of_turn(seat) if isinstance(action, Action) else not_an_action(action)
    elif question is not None:
        _answer(table, question, action)
    elif (handler := _HANDLERS.get(type(action))) is not None:
        if state.book.options.moves_per_turn is not None:
            _count_move(table, action)
        if log is not None:
            table.emit(events.Acted, seat, action)
        handler(table, action)
    else:
        raise legality.NO_QUESTION.error() if type(action) in _ANSWERS else not_an_action(action)
    if state.standing and _BE_SEEN in state.standing:
        from cardrules.tcg.effects.face_down import run_watchfully  # few games need it, so it loads late

        run_watchfully(table)
    return table.finish()


def _count_move(table: Table, action: Action) -> None:
    if isinstance(action, actions.UseAttack | actions.EndTurn):
        return
    if table.moves == table.book.options.moves_per_turn:
        raise legality.MOVE_LIMIT.error()
    table.moves += 1


def _answer(table: Table, question: Question, action: object) -> None:
    for option in question.options:
        if option is action:
            break
    else:
        option = _equal_option(question, action)
    if table.log is not None and question.seat != CHANCE:
        table.emit(events.Acted, question.seat, option, _is_private(option))
    asker: Any = table.stack[0]
    table.stack, table.question = table.stack[1:], None
    asker.answer(table, option)


def _is_private(answer: Action) -> bool:
    """What becomes public of a picked card is told by later events, but not that it was converted Energy."""
    return isinstance(answer, actions.PickCard) and not (answer.provides and answer.card.kind is ENERGY)


def _equal_option(question: Question, action: object) -> Action:
    if isinstance(action, Action) and action in question.options:
        return question.options[question.options.index(action)]
    if type(action) in _HANDLERS:
        raise legality.QUESTION_OPEN.error(prompt=question.prompt)
    raise not_an_option(question) if type(action) in _ANSWERS else not_an_action(action)


def not_an_option(question: Question) -> IllegalActionError:
    names = [f"{o} ({o.card})" if hasattr(o, "card") else str(o) for o in question.options]
    return legality.NOT_AN_OPTION.error(prompt=question.prompt, options=listed(names, "or"))


def _held(table: Table, card: Card) -> CardPlan:
    if type(card) is not Card:
        raise not_an_action(card)
    if card.id in table.sides[table.player].hand:
        plan = table.book.plans[card.id]
        if plan.card is card or plan.card == card:
            return plan
    raise _not_in_hand(table, card)


def _not_in_hand(table: Table, card: Card) -> IllegalActionError:
    namesake = any(table.card(held).name == card.name for held in table.sides[table.player].hand)
    return legality.NOT_IN_HAND.error(card=f"{card} ({card.id})" if namesake else card)


def _own_spot(table: Table, place: int, first: int = 0) -> Spot:
    if type(place) is int and first <= place < len(table.sides[table.player].team):
        return SPOTS[table.player][place]
    name = place_name(place) if type(place) is int and place in PLACES else f"place {brief(place)}"
    raise legality.NO_POKEMON.error(what="Benched Pokémon" if first else "Pokémon", place=name)


def _bench(table: Table, action: actions.Bench) -> None:
    plan = _held(table, action.card)
    if not plan.starts:
        raise legality.WRONG_KIND.error(card=plan.card, kind="a Basic Pokémon")
    if refusal := legality.benching(table):
        raise refusal.error()
    _arrive(table, plan.card, HAND)


def _arrive(table: Table, card: Card, source: Zone) -> None:
    spot = table.bench(table.player, card.id, source)
    if table.stadium is not None and (welcome := table.stadium.rule.on_benched()):
        table.scope = new_scope(Cause.STADIUM, table.stadium.name, None)
        table.memo().chosen = spot
        table.push(*welcome, SETTLE)
    # A new Power can change a copy's HP.
    elif card.power is not None or (table.standing is not NOTHING and may_need_settling(table)):
        table.push(SETTLE)


def _evolve(table: Table, action: actions.Evolve) -> None:
    plan, spot = _held(table, action.card), _own_spot(table, action.place)
    card = plan.card
    if not plan.grows_from:
        raise legality.WRONG_KIND.error(card=card, kind="an Evolution card")
    if refusal := legality.evolving(table, spot, plan):
        raise refusal.error(card=card, earlier=listed(plan.grows_from, "or"), pokemon=table.at(spot).card)
    table.evolve(spot, card.id)
    table.stack = (SETTLE,)


def _attach(table: Table, action: actions.Attach) -> None:
    plan, spot = _held(table, action.card), _own_spot(table, action.place)
    if plan.card.kind is not ENERGY:
        raise legality.WRONG_KIND.error(card=plan.card, kind="an Energy card")
    restricted = plan.card.needs is not None or table.standing is not NOTHING
    if refusal := legality.attaching(table) or (restricted and legality.holding(table, spot, plan.card)):
        raise refusal.error(card=plan.card, needs=plan.card.needs and plan.card.needs.claim())
    table.energy_played = True
    table.attach(spot, plan.as_energy, HAND)
    if table.standing is not NOTHING and may_need_settling(table):
        table.push(SETTLE)


def _play(table: Table, action: actions.Play) -> None:
    plan = _held(table, action.card)
    card = plan.card
    if card.kind is not TRAINER and card.kind is not STADIUM:
        raise legality.WRONG_KIND.error(card=card, kind="a Trainer or stadium")
    if refusal := legality.playing(table, plan):
        raise refusal.error(
            name=card, cost=narrate(card.pay), stadium=table.stadium, needs=card.needs and card.needs.claim()
        )
    table.carry(table.player, card.id, HAND, RESOLVING)
    table.scope = new_scope(BY_TRAINER, card.name, None, card.id)
    staying = (_TAKE_PLACE,) if card.hp or card.kind is STADIUM else ()
    table.stack = card.pay + staying + card.does + (SETTLE,)
    if table.stadium is not None and (surcharge := table.stadium.rule.surcharge(card)):
        table.push(DiscardCards(surcharge))
    if _TRAINER_PLAYED in table.standing and is_watched(table, _TRAINER_PLAYED):
        occasion = about_player(table.player, card.id)
        table.stack = (Interrupt(_TRAINER_PLAYED, occasion, table.stack[:-1]), SETTLE)


class TakePlace(FixedEffect):
    """The card being played becomes the stadium, or joins the Bench as a Pokémon."""

    __slots__ = ()

    def run(self, table: Table) -> None:
        if table.scope.card is None:
            return
        card = table.card(table.scope.card)
        if card.kind is STADIUM:
            table.memo().card = None
            table.place_stadium(table.player, card.id, RESOLVING)
        elif card.hp and in_force.has_bench_room(table, table.player):
            table.memo().card = None
            _arrive(table, card, RESOLVING)


def _use_power(table: Table, action: actions.UsePower) -> None:
    spot = _own_spot(table, action.place)
    pokemon, power = table.at(spot), in_force.power_of(table, spot)
    if power is None or power.name != action.name:
        printed = pokemon.card.power
        if printed is None or printed.name != action.name:
            raise legality.NO_POWER.error(pokemon=pokemon.card, name=brief(action.name))
        if not printed.does:
            raise legality.POWER_PASSIVE.error(name=printed.name)
        stops = [each for each in pokemon.conditions if each in stopping_conditions(table, printed)]
        why = f"{pokemon.card} is {stops[0]}" if stops else "another Power or an effect silences it"
        raise legality.POWER_OFF.error(name=printed.name, why=why)
    if refusal := legality.using_power(table, spot, power):
        raise refusal.error(name=power.name, pokemon=pokemon.card, needs=power.needs and power.needs.claim())
    table.power_played = True
    table.pokemon(spot).power_used = table.turn
    if pokemon.card.power is not power and pokemon.card.power != power:
        table.add_mark(
            spot, Mark(NO_RULE, legality.used_mark(power), Cause.RULE, Until.TURN_ENDS, table.turn, None)
        )
    table.scope = new_scope(BY_POWER, power.name, spot)
    table.stack = (*power.does, SETTLE)


def _use_stadium(table: Table, action: actions.UseStadium) -> None:
    if (refusal := legality.using_stadium(table)) or table.stadium is None:
        needs = table.stadium and table.stadium.needs and table.stadium.needs.claim()
        raise (refusal or legality.NO_STADIUM_USE).error(name=table.stadium, needs=needs)
    table.stadium_used = True
    table.scope = new_scope(Cause.STADIUM, table.stadium.name, None)
    table.stack = (*table.stadium.use, SETTLE)


def _discard(table: Table, action: actions.DiscardPokemon) -> None:
    spot = _own_spot(table, action.place)
    if refusal := legality.discarding(in_force.acts_as(table, spot)):
        raise refusal.error(pokemon=table.at(spot).card)
    table.remove(spot, DISCARD)
    table.stack = (SETTLE,)


def _turn_up(table: Table, action: actions.TurnUp) -> None:
    from cardrules.tcg.effects.face_down import turn_up

    spot = _own_spot(table, action.place)
    if table.at(spot).hidden is None:
        raise legality.FACE_UP.error(pokemon=table.at(spot).card)
    turn_up(table, spot)
    table.stack = (SETTLE,)


def _retreat(table: Table, action: actions.Retreat) -> None:
    place, me = _own_spot(table, action.place, 1)[1], SPOTS[table.player][0]
    card, rules = in_force.acts_as(table, me), in_force.rules_on(table, me)
    units, cost = in_force.energy_of(table, me, rules), in_force.retreat_cost(table, me, card, rules)
    if refusal := legality.mobility(table) or legality.retreating(table, card, units, rules):
        active = table.at(me)
        raise refusal.error(pokemon=active.card, status=active.status, cost=cost, units=len(units))
    begin_retreat(table, place, cost)


def _attack(table: Table, action: actions.UseAttack) -> None:
    me = SPOTS[table.player][0]
    for plan in in_force.attacks_of(table, me, in_force.acts_as(table, me)):
        if plan.attack.name == action.name:
            break
    else:
        raise legality.NO_ATTACK.error(pokemon=table.at(me).card, name=brief(action.name))
    if _ATTACKS in table.standing and (usable := usable_attacks(table, action.name)):
        if len(usable) > 1:
            table.push(WhichNamesake(action.name))
            return
        plan = usable[0]
    rules = in_force.rules_on(table, me)
    units = in_force.energy_of(table, me, rules)
    if refusal := legality.mobility(table) or legality.attacking(table, plan, units, rules):
        attack, active = plan.attack, table.at(me)
        needed = energy_in_words(plan.letters, "other") if plan.colours else len(plan.letters)
        raise refusal.error(
            name=attack.name,
            pokemon=active.card,
            status=active.status,
            needed=needed,
            held=energy_in_words(units, "Colorless"),
            needs=attack.needs and attack.needs.claim(),
            cost=narrate(attack.pay),
        )
    begin_attack(table, plan, hampered=bool(rules) and any(rule.hampers for rule in rules))


def _end_turn(table: Table, _: actions.EndTurn) -> None:
    FINISH_TURN.run(table)


_BE_SEEN, _ATTACKS, _TRAINER_PLAYED = Deed.BE_SEEN, Stat.ATTACKS, Moment.TRAINER_PLAYED
_TAKE_PLACE: Final = TakePlace()
_HANDLERS: Final[dict[type, Callable[[Table, Any], None]]] = {
    actions.Bench: _bench,
    actions.Evolve: _evolve,
    actions.Attach: _attach,
    actions.Play: _play,
    actions.UsePower: _use_power,
    actions.UseStadium: _use_stadium,
    actions.DiscardPokemon: _discard,
    actions.TurnUp: _turn_up,
    actions.Retreat: _retreat,
    actions.UseAttack: _attack,
    actions.EndTurn: _end_turn,
}
_ANSWERS: Final = {
    actions.PickCard,
    actions.PickPokemon,
    actions.PickAttack,
    actions.PickNumber,
    actions.PickType,
    actions.PickZone,
    actions.Reply,
    actions.Coin,
    actions.DrawCard,
}
