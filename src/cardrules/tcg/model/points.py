"""The points at which the engine consults the rules in force: its figures, its deeds and its moments."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Final, TypeAlias


class Stat(StrEnum):
    """A figure of a Pokémon that ``Modify`` can change. The stages of damage are in the order applied."""

    #: The card that it counts as.
    CARD = "card"
    #: The rules that it holds. ``Grant`` changes this one.
    RULES = "rules"
    HP = "hp"
    TYPE = "type"
    WEAKNESS = "weakness"
    RESISTANCE = "resistance"
    #: What each of its Energy cards provides.
    ENERGY = "energy"
    ATTACKS = "attacks"
    RETREAT_COST = "retreat-cost"
    #: 1 if it must wait before it evolves, and 0 if not.
    EVOLUTION_WAIT = "evolution-wait"
    #: How many heads in a row it needs to wake up.
    HEADS_TO_WAKE = "heads-to-wake"
    #: A coin of its attack: 1 for heads, and 0 for tails.
    COIN = "coin"
    #: What its attack deals to the opposing Active, before all else.
    BASE_DAMAGE = "base-damage"
    #: What it deals to any Pokémon, before Weakness and Resistance.
    EARLY_DAMAGE = "early-damage"
    #: The points that its Resistance takes off.
    DAMAGE_RESISTED = "damage-resisted"
    #: What it deals to any Pokémon, after Weakness and Resistance.
    DAMAGE_DEALT = "damage-dealt"
    #: What it takes, last of all.
    DAMAGE_TAKEN = "damage-taken"


class Deed(StrEnum):
    """Something that ``Forbid`` can rule out, for a Pokémon or for a player."""

    ATTACK = "attack"
    RETREAT = "retreat"
    #: To be evolved by a card played from the hand.
    EVOLVE = "evolve"
    #: To gain or lose a stage in any way.
    CHANGE_STAGE = "change-stage"
    #: To be given an Energy card from the hand.
    RECEIVE_ENERGY = "receive-energy"
    #: To be given an Energy card from anywhere.
    GAIN_ENERGY = "gain-energy"
    #: To have an Energy card discarded.
    LOSE_ENERGY = "lose-energy"
    #: To have an Energy card taken off in any way.
    PART_WITH_ENERGY = "part-with-energy"
    #: To have a Power that works.
    USE_POWER = "use-power"
    #: To have Energy cards whose rules work.
    USE_ENERGY_RULES = "use-energy-rules"
    GAIN_CONDITION = "gain-condition"
    #: To have anything but damage done to it.
    BE_AFFECTED = "be-affected"
    #: To leave the Active place through an effect.
    BE_SWITCHED = "be-switched"
    #: To have its card known to the opponent. Only a face-down card has this rule.
    BE_SEEN = "be-seen"
    #: Of a player.
    PLAY_TRAINER = "play-trainer"
    #: Of a player: to have a card moved out of their discard pile.
    RECOVER = "recover"
    #: Of a player: to have a card moved from their discard pile into their hand.
    RECOVER_TO_HAND = "recover-to-hand"
    #: Of a player: to lay a new prize face down.
    HIDE_PRIZES = "hide-prizes"


class Moment(StrEnum):
    """Something that ``When`` can react to.

    A reaction waits until the effect in progress has ended, and comes before any Knock Out. One to a
    moment that *interrupts* runs at once, and may ``Cancel`` what was about to happen.
    """

    #: This very card has come into play from the hand.
    PLAYED = "played"
    #: This very card has gone from play to the discard pile.
    DISCARDED = "discarded"
    #: A Pokémon has come from the hand to the Bench.
    BENCHED = "benched"
    EVOLVED = "evolved"
    #: A Pokémon has been given an Energy card from the hand.
    ENERGY_ATTACHED = "energy-attached"
    #: A Pokémon has been given an Energy card from anywhere.
    GAINED_ENERGY = "gained-energy"
    GAINED_CONDITION = "gained-condition"
    #: A Benched Pokémon has become Active.
    SWITCHED_IN = "switched-in"
    #: An Active Pokémon has gone to the Bench.
    SWITCHED_OUT = "switched-out"
    #: Interrupts, before the cost is paid. A cancelled retreat cannot be tried again this turn.
    RETREATING = "retreating"
    RETREATED = "retreated"
    #: Interrupts, before the card's cost is paid.
    TRAINER_PLAYED = "trainer-played"
    #: Interrupts, before the attack's costs and the coin of a confused attacker.
    ATTACK_DECLARED = "attack-declared"
    #: Interrupts, just before the attack does anything.
    ATTACKING = "attacking"
    #: Interrupts, before an attack's coins take effect. Cancelled coins are flipped again.
    FLIPPED = "flipped"
    #: Interrupts, before the target's protection counts. ``Adjust`` changes the damage.
    WOULD_DEAL_DAMAGE = "would-deal-damage"
    #: Interrupts, once the damage is worked out. ``Adjust`` changes it.
    WOULD_BE_DAMAGED = "would-be-damaged"
    #: Comes straight after the damage, before the rest of the attack.
    JUST_DAMAGED = "just-damaged"
    DAMAGED = "damaged"
    #: A Pokémon has no HP left. If a reaction heals or removes it, it is not Knocked Out.
    WOULD_FALL = "would-fall"
    #: A Pokémon is Knocked Out, and is still on the table.
    KNOCKED_OUT = "knocked-out"
    #: Any effect has ended. With ``while_``, this is how a rule watches for a state of affairs.
    SETTLING = "settling"
    TURN_BEGAN = "turn-began"
    #: Before lasting effects run out.
    TURN_ENDING = "turn-ending"
    #: After Poison and Burn, and before the coins of Sleep.
    BETWEEN_TURNS = "between-turns"


Point: TypeAlias = Stat | Deed | Moment

#: Some points, as an index in which no clauses have been found yet.
Points: TypeAlias = Mapping[Point, None]

#: Stands in for an index that has yet to be made. It has every point, since any might be touched.
STALE: Final[dict[Point, Any]] = dict.fromkeys((*Stat, *Deed, *Moment))
