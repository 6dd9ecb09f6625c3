"""The one check for each kind of move. Listing and applying both use it.

A check gives a ``Refusal`` or ``None``. Listing meets many refusals and reads none, so they are
constants, and their sentences are filled in only when ``apply`` raises one.
"""

from collections import Counter
from functools import lru_cache
from typing import Final, NamedTuple

from cardrules.core.errors import IllegalActionError
from cardrules.core.messages import listed
from cardrules.tcg.model import in_force
from cardrules.tcg.model.bases import Rule, any_possible
from cardrules.tcg.model.cards import Card, Power
from cardrules.tcg.model.clauses import OF_PLAYER, Occasion, about, about_player
from cardrules.tcg.model.costs import Units, can_pay
from cardrules.tcg.model.enums import ANY_ENERGY, ASLEEP, PARALYZED, POKEMON, STADIUM, TYPE_OF, Cause, Subtype
from cardrules.tcg.model.places import SPOTS, Spot
from cardrules.tcg.model.points import Deed, Stat
from cardrules.tcg.model.rulebook import AttackPlan, CardPlan
from cardrules.tcg.model.state import State, new_scope


class Refusal(NamedTuple):
    code: str
    sentence: str

    def error(self, **words: object) -> IllegalActionError:
        return IllegalActionError(self.code, self.sentence.format(**words))


NOT_IN_HAND: Final = Refusal("not_in_hand", "You have no {card} in your hand.")
WRONG_KIND: Final = Refusal("wrong_kind_of_card", "{card} is not {kind}.")
NO_POKEMON: Final = Refusal("no_such_pokemon", "You have no {what} at {place}.")
QUESTION_OPEN: Final = Refusal("question_open", "Answer the open question first: {prompt}")
NO_QUESTION: Final = Refusal("no_question", "No question is open, so there is nothing to answer.")
NOT_AN_OPTION: Final = Refusal(
    "not_an_option", "That does not answer the question. {prompt} Options: {options}."
)
BENCH_FULL: Final = Refusal("bench_full", "Your Bench is full.")
NO_ENERGY_HERE: Final = Refusal("energy_unused", "Energy is never attached in this game.")
ENERGY_PLAYED: Final = Refusal("energy_limit", "You may attach only one Energy card a turn.")
WRONG_STAGE: Final = Refusal("wrong_evolution", "{card} evolves from {earlier}, not from {pokemon}.")
FIRST_TURN_EVOLUTION: Final = Refusal("first_turn_evolution", "Nobody may evolve on their first turn.")
TOO_NEW: Final = Refusal("evolution_too_soon", "{pokemon} was played or evolved this turn, so it must wait.")
EVOLUTION_BLOCKED: Final = Refusal("evolution_blocked", "A Power or stadium in play forbids this evolution.")
TRAINERS_BARRED: Final = Refusal("trainers_barred", "An attack has barred you from Trainers this turn.")
CANNOT_PAY: Final = Refusal("cannot_pay", "You cannot pay for {name}: you must {cost}.")
SURCHARGE: Final = Refusal("cannot_pay", "{stadium} makes {name} cost more cards than your hand can spare.")
NO_EFFECT: Final = Refusal("no_effect", "{name} would do nothing now.")
NOT_MET: Final = Refusal("requirement_unmet", "{name} can be used only if {needs}.")
NO_POWER: Final = Refusal("no_such_power", "{pokemon} has no Power called {name}.")
POWER_OFF: Final = Refusal("power_off", "{name} does not work now: {why}.")
POWER_PASSIVE: Final = Refusal("power_always_on", "{name} is always on, so it is never used.")
POWER_PLAYED: Final = Refusal("power_limit", "You may use only one Pokémon Power a turn.")
POWER_USED: Final = Refusal("power_limit", "{pokemon} has already used its Power this turn.")
POWER_SPENT: Final = Refusal("power_limit", "{pokemon} has had its one use of a Power for this game.")
NO_STADIUM_USE: Final = Refusal("no_stadium_use", "No stadium in play offers anything to do.")
STADIUM_USED: Final = Refusal("stadium_limit", "You may use {name} only once a turn.")
NOT_DISCARDABLE: Final = Refusal(
    "not_discardable", "{pokemon} is a real Pokémon, and cannot be discarded at will."
)
FACE_UP: Final = Refusal("not_face_down", "{pokemon} already lies face up.")
IMMOBILE: Final = Refusal("special_condition", "{pokemon} is {status}, so it can neither attack nor retreat.")
RETREATED: Final = Refusal("retreat_limit", "You have already retreated as often as one turn allows.")
RETREAT_BLOCKED: Final = Refusal("retreat_blocked", "{pokemon} cannot retreat now.")
RETREAT_COST: Final = Refusal("retreat_cost", "{pokemon} needs {cost} Energy to retreat, and has {units}.")
FIRST_TURN_ATTACK: Final = Refusal("first_turn_attack", "The player who starts may not attack on turn 1.")
NO_ATTACK: Final = Refusal("no_such_attack", "{pokemon} has no attack called {name}.")
ATTACK_COST: Final = Refusal("not_enough_energy", "{name} needs {needed} Energy; {pokemon} has {held}.")
ATTACK_BARRED: Final = Refusal("attack_barred", "An earlier attack bars {pokemon} from using {name}.")
MOVE_LIMIT: Final = Refusal("move_limit", "This turn's moves are used up: attack, or end the turn.")
SUPPORTER_PLAYED: Final = Refusal("supporter_limit", "You may play only one Supporter a turn.")
WRONG_HOLDER: Final = Refusal("requirement_unmet", "{card} can be attached to a Pokémon only if {needs}.")
#: For each deed that a clause can rule a move out by: the code, and what cannot be done.
_FORBIDDEN: Final = {
    Deed.ATTACK: ("attack_barred", "this attack"),
    Deed.RETREAT: ("retreat_blocked", "this retreat"),
    Deed.EVOLVE: ("evolution_blocked", "this evolution"),
    Deed.CHANGE_STAGE: ("evolution_blocked", "this evolution"),
    Deed.RECEIVE_ENERGY: ("attachment_blocked", "attaching this Energy card there"),
    Deed.GAIN_ENERGY: ("attachment_blocked", "attaching this Energy card there"),
    Deed.PLAY_TRAINER: ("trainers_barred", "playing this card"),
}

# Reading a member off its enum is slow, and listing the moves asks about these every time.
_ATTACK, _RETREAT, _PLAY, _WAIT = Deed.ATTACK, Deed.RETREAT, Deed.PLAY_TRAINER, Stat.EVOLUTION_WAIT
_EVOLVE, _CHANGE_STAGE, _COST = Deed.EVOLVE, Deed.CHANGE_STAGE, Stat.RETREAT_COST
_GAIN_ENERGY, _RECEIVE_ENERGY, _SUPPORTER = Deed.GAIN_ENERGY, Deed.RECEIVE_ENERGY, Subtype.SUPPORTER

# The scopes that an effect would start with, for asking whether it could.
_TRAINER_PROBE: Final = new_scope(Cause.TRAINER, "", None)
_STADIUM_PROBE: Final = new_scope(Cause.STADIUM, "", None)
_ATTACK_PROBES: Final = tuple(new_scope(Cause.ATTACK, "", spots[0]) for spots in SPOTS)
_POWER_PROBES: Final = {spot: new_scope(Cause.POWER, "", spot) for spots in SPOTS for spot in spots}


def _forbidden(state: State, deed: Deed, occasion: Occasion) -> Refusal | None:
    standing = in_force.forbidder(state, deed, occasion)
    return None if standing is None else _refusal_by(standing.name, deed)


@lru_cache(maxsize=256)
def _refusal_by(name: str, deed: Deed) -> Refusal:
    code, what = _FORBIDDEN[deed]
    # The sentence is a template, and a user's card may have braces in its name.
    return Refusal(code, f"{name.replace('{', '{{').replace('}', '}}')} forbids {what} now.")


def benching(state: State) -> Refusal | None:
    limit = state.book.options.bench_size if state.stadium is None else in_force.bench_limit(state)
    return BENCH_FULL if len(state.sides[state.player].team) > limit else None


def attaching(state: State) -> Refusal | None:
    if state.energy_played:
        return ENERGY_PLAYED
    return None if state.book.options.energy else NO_ENERGY_HERE


def fitting(state: State, spot: Spot, card: Card) -> Refusal | None:
    """Whether this Energy card can go on a Pokémon."""
    if card.needs is not None and not card.needs.holds(state, _POWER_PROBES[spot]):
        return WRONG_HOLDER
    if _GAIN_ENERGY not in state.standing:
        return None
    return _forbidden(state, _GAIN_ENERGY, about(spot, None, card.id))


def holding(state: State, spot: Spot, card: Card) -> Refusal | None:
    """Whether a Pokémon may be given this Energy card from the hand."""
    refusal = fitting(state, spot, card)
    if refusal or _RECEIVE_ENERGY not in state.standing:
        return refusal
    return _forbidden(state, _RECEIVE_ENERGY, about(spot, None, card.id))


def evolving(state: State, spot: Spot, plan: CardPlan) -> Refusal | None:
    return evolution_timing(state, spot) if state.at(spot).card.name in plan.grows_from else WRONG_STAGE


def evolution_timing(state: State, spot: Spot) -> Refusal | None:
    pokemon = state.sides[spot[0]].team[spot[1]]
    waits = _WAIT not in state.standing or in_force.modified(state, Stat.EVOLUTION_WAIT, 1, about(spot)) > 0
    if waits and not state.book.options.evolve_at_once:
        if state.turn <= 2:
            return FIRST_TURN_EVOLUTION
        if state.turn in (pokemon.entered, pokemon.evolved):
            return TOO_NEW
    return evolution_bar(state, spot)


def evolution_bar(state: State, spot: Spot) -> Refusal | None:
    """What forbids playing an Evolution card on a Pokémon, however long it has waited."""
    if in_force.evolution_blocked(state) or in_force.acts_as(state, spot) is not state.at(spot).card:
        return EVOLUTION_BLOCKED
    if _EVOLVE in state.standing or _CHANGE_STAGE in state.standing:
        return _forbidden(state, Deed.EVOLVE, about(spot)) or _forbidden(
            state, Deed.CHANGE_STAGE, about(spot)
        )
    return None


def playing(state: State, plan: CardPlan) -> Refusal | None:
    card, side = plan.card, state.sides[state.player]
    if side.trainers_barred:
        return TRAINERS_BARRED
    if side.effects and card.subtype is _SUPPORTER and has_played_supporter(state):
        return SUPPORTER_PLAYED
    if _PLAY in state.standing and (refusal := _forbidden(state, _PLAY, about_player(state.player, card.id))):
        return refusal
    if card.needs is not None and card.kind is not STADIUM and not card.needs.holds(state, _TRAINER_PROBE):
        return NOT_MET
    for cost in card.pay:
        if not cost.payable(state, _TRAINER_PROBE):
            return CANNOT_PAY
    if state.stadium is not None and len(side.hand) <= state.stadium.rule.surcharge(card) + plan.hand_cost:
        return SURCHARGE
    if card.hp:
        return benching(state)
    for effect in card.does:
        if effect.possible(state, _TRAINER_PROBE):
            return None
    # Cards that the cost puts back in the deck can be drawn again, even from an empty one.
    if card.kind is STADIUM or plan.refills_deck or not state.book.options.trainers_need_effect:
        return None
    return NO_EFFECT


def forbids_every_trainer(state: State) -> bool:
    """Whether some clause is known to rule out all of them, so that none needs its own check."""
    standing = in_force.forbidder(state, _PLAY, OF_PLAYER[state.player])
    return standing is not None and not standing.clause.is_conditional()


def has_played_supporter(state: State) -> bool:
    for mark in state.sides[state.player].effects:
        if mark.card and state.book.cards[mark.card].subtype is _SUPPORTER:
            return True
    return False


def using_power(state: State, spot: Spot, power: Power) -> Refusal | None:
    """For a Power that works."""
    if not power.does:
        return POWER_PASSIVE
    limit, last_used = state.book.options.powers, state.sides[spot[0]].team[spot[1]].power_used
    if limit == "single-per-turn":
        if state.power_played:
            return POWER_PLAYED
    elif limit == "each-per-game":
        if last_used:
            return POWER_SPENT
    elif last_used == state.turn and (limit == "each-per-turn" or _once_only(state, spot, power)):
        return POWER_USED
    probe = _POWER_PROBES[spot]
    if power.needs is not None and not power.needs.holds(state, probe):
        return NOT_MET
    return None if any_possible(power.does, state, probe) else NO_EFFECT


def _once_only(state: State, spot: Spot, power: Power) -> bool:
    """Whether the card rules out this Power, for a Pokémon that has used one this turn."""
    pokemon = state.at(spot)
    borrowed = pokemon.card.power is not power and pokemon.card.power != power
    return not power.repeatable and (not borrowed or any(m.name == used_mark(power) for m in pokemon.marks))


def used_mark(power: Power) -> str:
    """The name of the mark by which a copy remembers which Powers it has borrowed this turn."""
    return f"Used {power.name}"


def using_stadium(state: State) -> Refusal | None:
    if state.stadium is None or not state.stadium.use:
        return NO_STADIUM_USE
    if state.stadium_used and not state.stadium.repeatable:
        return STADIUM_USED
    if state.stadium.needs is not None and not state.stadium.needs.holds(state, _STADIUM_PROBE):
        return NOT_MET
    return None if any_possible(state.stadium.use, state, _STADIUM_PROBE) else NO_EFFECT


def discarding(card: Card) -> Refusal | None:
    """For the card that a Pokémon counts as."""
    return NOT_DISCARDABLE if card.kind is POKEMON else None


def mobility(state: State) -> Refusal | None:
    """What attacking and retreating both ask of the Active Pokémon."""
    status = state.sides[state.player].team[0].status
    return IMMOBILE if status is ASLEEP or status is PARALYZED else None


def retreating(state: State, card: Card, units: Units, rules: tuple[Rule, ...]) -> Refusal | None:
    """For a mobile Active that counts as ``card``, and has this Energy and these rules."""
    if state.retreats == state.book.options.retreats_per_turn:
        return RETREATED
    if card.kind is not POKEMON:
        return RETREAT_BLOCKED
    index = state.standing
    if not (rules or state.powers or (index and (_RETREAT in index or _COST in index))):  # as printed
        return RETREAT_COST if len(units) < card.retreat and not state.book.options.free_retreat else None
    for rule in rules:
        if rule.blocks_retreat:
            return RETREAT_BLOCKED
    me = SPOTS[state.player][0]
    if _RETREAT in index and (refusal := _forbidden(state, _RETREAT, about(me))):
        return refusal
    return RETREAT_COST if len(units) < in_force.retreat_cost(state, me, card, rules) else None


def attacking(state: State, plan: AttackPlan, units: Units, rules: tuple[Rule, ...]) -> Refusal | None:
    """For a mobile Active that has this attack, this Energy and these rules."""
    options, attack = state.book.options, plan.attack
    if state.turn == 1 and not options.first_turn_attack:
        return FIRST_TURN_ATTACK
    if options.energy:
        if len(units) < len(attack.cost):
            return ATTACK_COST
        for letter, count in plan.colours:
            # Matching can help only where some unit has several types.
            if units.count(letter) < count and (
                (type(units) is str and ANY_ENERGY not in units) or not can_pay(units, plan.letters)
            ):
                return ATTACK_COST
    for rule in rules:
        if rule.forbids(attack):
            return ATTACK_BARRED
    if _ATTACK in state.standing and (refusal := _forbidden(state, _ATTACK, about(SPOTS[state.player][0]))):
        return refusal
    if attack.needs is not None and not attack.needs.holds(state, _ATTACK_PROBES[state.player]):
        return NOT_MET
    for cost in attack.pay:
        if not cost.payable(state, _ATTACK_PROBES[state.player]):
            return CANNOT_PAY
    return None


def energy_in_words(units: Units, colourless: str) -> str:
    """``2 Fighting and 1 other``."""
    names = {**TYPE_OF, "C": colourless, ANY_ENERGY: "of any type"}
    return (
        listed(f"{count} {names.get(unit, 'of several types')}" for unit, count in Counter(units).items())
        or "none"
    )
