"""One unit's attacks in one phase of 9th, 10th or 11th edition, die by die."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from math import ceil

from tests.player import modern_figures as figures
from tests.player.abilities import Abilities
from tests.player.datasheets import Situation, Weapon
from tests.player.dice import D3, D6, Dice, Roll
from tests.player.modern_damage import Blow, expected_loss, worth_a_known_die, worth_rerolling
from tests.player.modern_figures import Attack, Check, Scene, after, defence
from tests.player.older_datasheets import commonest
from tests.player.reserves import Reserves
from tests.player.unit import Model, Unit

OUTRIGHT = re.compile(
    r"(?:(\d+)x )?(\w+) (?:psychic |precision )?mortal wounds?"
    r"(?: on (\d)\+)?( per (?:enemy model|model|wound lost))?(?: draining)?"
)
BARE_HANDS = Weapon(1, 1, 4, 1, melee=True), Weapon(1, 1, 4, 1)


@dataclass
class Player:
    """One side of the table, and what it has rolled so far."""

    unit: Unit | None  # None, if only its weapons are known
    weapons: tuple[Weapon, ...]
    phrases: tuple[str, ...]  # that the whole unit has
    reserves: Reserves
    rolled: Counter = field(default_factory=Counter)
    in_reach: dict[Weapon, int] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)  # the abilities that work once
    is_in_a_fight: bool = False


@dataclass
class Wounds:
    """What came of one pool's rolls. Each wound is the attack that made it."""

    attack: Attack
    to_save: list[Attack] = field(default_factory=list)
    devastating: list[Attack] = field(default_factory=list)
    extra_mortals: int = 0

    def batches(self) -> list[list[Attack]]:
        """The wounds to save, with those that a critical has changed after the rest."""
        batches = {self.attack.once_unsaved: []}
        for wound in sorted(self.to_save, key=lambda wound: wound.dice[::-1]):
            batches.setdefault(wound.once_unsaved, []).append(wound)
        return [batch for batch in batches.values() if batch]


class Phase:
    """The steps that the editions share. Each of them says in what order they come."""

    edition: str
    parts_stand_alone = False

    def __init__(self, ours: Player, theirs: Player, situation: Situation, dice: Dice):
        self.ours, self.theirs, self.situation, self.dice = ours, theirs, situation, dice
        self.attacker, self.target, self.rolled = ours.unit, theirs.unit, ours.rolled
        self.hazards: list[Weapon] = []  # one for each test to take
        self.allocated = self.sixes = 0  # among this unit's attacks, while the target stood
        self.fallen: list[Model] | None = None  # that fight on death, in place of the living

    def play(self) -> None:
        self.pay("")
        self.pay(" on a failed test")
        self.pay(" on a double")
        self.choose_target()
        if self.lines():
            self.deal_once("X mortal wounds when fighting")
        self.choose_target()
        fought, hits = self.lines(), self.rolled["hits"]
        self.attack_and_react()
        if self.rolled["hits"] > hits:
            self.deal_once("X mortal wounds after a hit")
        if fought:
            self.pay(" afterwards")
        if self.hazards:
            self.take_hazard_tests()

    def attack_and_react(self) -> None:
        slain, attacks = self.target.slain, bool(self.lines())
        self.attack()
        phase = {"melee" if self.situation.melee else "ranged"}
        ours, theirs = Abilities(self.ours.phrases, phase), Abilities(self.theirs.phrases, phase)
        need = theirs.lowest("1 mortal wound on X+ per attack allocated up to 6 times")
        if need < 7:
            faces = self.dice.faces(Roll(min(self.allocated, 6)))
            self.suffer(self.ours, sum(face >= need for face in faces))
        if "1 mortal wound per save of 6" in theirs:
            self.suffer(self.ours, self.sixes)
        kills = self.target.slain - slain
        times = {
            "after attacking": attacks,
            "after a kill": bool(kills),
            "for each kill": kills,
            "after destroying a unit": bool(kills) and not self.target.living,
        }
        for verb, when in product(("regain", "heal"), times) if self.ours.is_in_a_fight else ():
            for roll in ours.figures(f"{verb} X wounds {when}") * times[when]:
                self.attacker.heal(Abilities([f"{verb} {self.dice.total(roll)} wounds"]), self.dice)
        for roll in ours.figures("heal X wounds of one model after a kill") * bool(kills):
            verb = "regain" if any(model.is_hurt for model in self.attacker.living) else "heal"
            self.attacker.heal(Abilities([f"{verb} {self.dice.total(roll)} wounds"]), self.dice)

    def shoot_on_death(self, stood: list[Model]) -> None:
        """Those that have fallen since they `stood` shoot, and take no Hazardous test."""
        if (need := Abilities(self.ours.phrases).lowest("shoot on death X+")) < 7:
            self.fallen = [m for m in stood if not m.wounds_left and self.dice.die() >= need]
            self.choose_target()
            self.attack()

    def pay(self, when: str) -> None:
        """The mortal wounds that the unit's own rule deals it."""
        self.choose_target()
        wounds = Abilities(self.ours.phrases).best(f"suffers X mortal wounds{when}")
        if wounds.mean and self.lines():
            leadership = min(model.kind.leadership for model in self.attacker.models)
            need = leadership - Abilities(self.ours.phrases).total("X to leadership tests")
            tries = 1 + ("reroll leadership tests" in self.ours.phrases)
            if "test" in when and any(self.dice.total(Roll(2)) >= need for _ in range(tries)):
                return
            if "double" not in when or len(set(self.dice.faces(Roll(3)))) < 3:
                self.suffer(self.ours, self.dice.total(wounds))

    def choose_target(self) -> None:
        self.scene = Scene(
            self.edition,
            self.situation,
            self.ours.phrases,
            self.theirs.phrases,
            self.strength_of(self.attacker),
            self.strength_of(self.target),
            self.target.kinds(),
            len(self.target.living),
            self.toughness(),
        )

    def strength_of(self, unit: Unit | None) -> tuple[str, ...]:
        if unit is None:
            return ()
        left = unit.strength_left(self.parts_stand_alone)
        facts = ("below full", "below half")[: (left < 1) + (left < 0.5)]
        for what, least in counts_asked(self.ours.phrases + self.theirs.phrases):
            count = sum(1 if what == "models" else model.wounds_left for model in unit.living)
            facts += (f"{what} {least}+",) * (count >= int(least))
        # In 11th a leader keeps its rules for leading once its bodyguard is dead.
        followers = unit.models if self.edition == "11e" else unit.living
        is_led = any(model.kind.is_character for model in unit.living)
        return facts + ("led",) * (is_led and not all(m.kind.is_character for m in followers))

    def toughness(self) -> int:
        if "commonest toughness" in self.theirs.phrases:
            return commonest(model.kind.toughness for model in self.target.in_play())
        kinds = self.target.kinds()
        return max(kind.toughness for kind in [k for k in kinds if not k.is_character] or kinds)

    def lines(self) -> list[tuple[Weapon, int, int]]:
        """Each weapon of this phase, its bearers' wounds if Damaged asks, and how many attack."""
        lines = []
        for weapon in self.ours.weapons:
            if weapon.melee != self.situation.melee or "smite" in weapon.abilities:
                continue
            bearers = [0] * weapon.count
            if weapon.bearers:
                asks = any("damaged" in phrase for phrase in weapon.bearers.abilities)
                models = self.attacker.living if self.fallen is None else self.fallen
                own = [model for model in models if model.kind is weapon.bearers]
                is_unhurt = self.fallen is not None and "unhurt on death" in self.ours.phrases
                left = (m.wounds if is_unhurt else max(m.wounds_left, 1) for m in own)
                bearers = [wounds * asks for wounds in left]
            bearers = bearers[: self.ours.in_reach.get(weapon)]
            lines += [
                (weapon, left, bearers.count(left))
                for left in dict.fromkeys(bearers)
                if figures.can_attack(figures.attack_with(self.scene, weapon, left, 1, ()))
            ]
        return lines

    def pick_up(self, weapon: Weapon, wounds_left: int) -> Attack:
        strength = self.dice.total(Roll.of(weapon.strength))
        return figures.attack_with(self.scene, weapon, wounds_left, strength, ())

    def roll(self, roll: str, check: Check, weapon: Weapon, may_reroll: bool = True) -> int:
        """The unmodified face, after the one re-roll that a die may have."""
        reserves = (self.theirs if roll == "save" else self.ours).reserves
        if known := reserves.known_die(roll, weapon, check.passes.__contains__):
            return known
        face = self.dice.die()
        fails = may_reroll and check.passes and face not in check.passes
        if face in check.rerolled or (fails and reserves.reroll(roll, weapon)):
            return self.dice.die()
        return face

    def roll_attacks(self, attack: Attack) -> int:
        """For one weapon."""
        shots, reserves = attack.shots, self.ours.reserves
        rolled = self.dice.total(shots.roll)
        if self.edition == "11e" and shots.roll.dice > 1 and not shots.reroll:
            worst, *kept = sorted(self.dice.faces(shots.roll))  # only one die is redone
            if 2 * worst <= shots.roll.sides and reserves.reroll("attacks", attack.weapon):
                worst = self.dice.faces(shots.roll)[0]
            rolled = worst + sum(kept) + shots.roll.plus
        elif rolled < shots.roll.mean and (
            shots.reroll or reserves.reroll("attacks", attack.weapon)
        ):
            rolled = self.dice.total(shots.roll)
        attacks = max(rolled, shots.at_least) * shots.times + shots.plus
        attacks += self.dice.total(shots.rapid_fire)
        self.rolled["attacks"] += attacks
        return attacks

    def roll_to_hit(self, attack: Attack, weapons: list[Attack]) -> tuple[int, int, int]:
        """The ordinary hits, the critical ones, and the mortal wounds that those deal."""
        hits = criticals = mortals = 0
        made = [(each, self.roll_attacks(each)) for each in weapons]
        rolled = []
        if attack.hit is None:
            hits += sum(attacks for _, attacks in made)
        else:
            rolled = [
                self.roll("hit", attack.hit, attack.weapon, attack.may_reroll_hits)
                for _ in range(sum(attacks for _, attacks in made))
            ]
            lethal = figures.takes_lethal_hits(
                after(attack, "critical hit"), self.allocate(attack).kind
            )
            gains = lethal or attack.sustained.mean or attack.mortals_on_hit.mean
            self.change_one("hit", rolled, attack.hit, attack.weapon, gains)
        for each, attacks in made:
            faces, rolled = rolled[:attacks], rolled[attacks:]
            for face in faces:
                if face in attack.hit.critical:
                    criticals += 1
                    hits += self.dice.total(attack.sustained)
                    mortals += self.dice.total(attack.mortals_on_hit)
                else:
                    hits += face in attack.hit.passes
            if "hazardous" in each.ours and (self.edition != "9e" or 1 in faces):
                self.hazards.append(each.weapon)
        self.rolled["hits"] += hits + criticals
        return hits, criticals, mortals

    def change_one(self, roll: str, faces: list[int], check: Check, weapon: Weapon, gains) -> None:
        """A failure becomes a 6 or, if a critical `gains` anything, a plain success does."""
        worst = min(faces, default=6)
        is_wanted = worst not in check.passes or (gains and worst not in check.critical)
        if is_wanted and self.ours.reserves.change(roll, weapon):
            faces[faces.index(worst)] = 6

    def roll_to_wound(self, attack: Attack, wounds: Wounds, face: int | None = None) -> None:
        face = face or self.roll("wound", attack.wound, attack.weapon)
        self.rolled["wounds"] += face in attack.wound.passes
        if face in attack.wound.critical:
            attack = after(attack, "critical wound")
            wounds.extra_mortals += self.dice.total(attack.mortals_on_wound)
            (wounds.devastating if attack.devastating else wounds.to_save).append(attack)
        elif face in attack.wound.passes:
            wounds.to_save.append(attack)

    def hit_and_wound(self, weapons: list[Attack]) -> Wounds:
        """Roll for weapons whose attacks are alike."""
        attack, critical = weapons[0], after(weapons[0], "critical hit")
        hits, criticals, mortals = self.roll_to_hit(attack, weapons)
        wounds = Wounds(attack, extra_mortals=mortals)
        rolling = [attack] * hits
        if criticals and figures.takes_lethal_hits(critical, self.allocate(attack).kind):
            wounds.to_save += [critical] * criticals
            self.rolled["wounds"] += criticals
        else:
            rolling += [critical] * criticals
        faces = [self.roll("wound", each.wound, each.weapon) for each in rolling]
        gains = attack.devastating or attack.mortals_on_wound.mean
        self.change_one("wound", faces, attack.wound, attack.weapon, gains)
        for each, face in zip(rolling, faces, strict=True):
            self.roll_to_wound(each, wounds, face)
        if (on_top := attack.ours.best("mortal wounds on wound X")).mean:
            every = wounds.to_save + wounds.devastating
            wounds.extra_mortals += sum(self.dice.total(on_top) for _ in every)
        return wounds

    def allocate(self, attack: Attack) -> Model:
        character = self.target.first_character() if attack.precision else None
        return character or self.target.next_in_line()

    def take_save(self, attack: Attack) -> None:
        model = self.allocate(attack)
        save = self.save_of(model, attack)
        zeroed = self.theirs.reserves.zeroes(attack.weapon)
        face = self.roll("save", save, attack.weapon)
        self.allocated += bool(model.wounds_left)
        self.sixes += bool(model.wounds_left) and face == 6
        if face not in save.passes:
            self.fail_save(model, attack, zeroed)

    def save_of(self, model: Model, attack: Attack) -> Check:
        against = defence(model.kind, attack)
        has_field = against.frail > against.save.passes and not model.has_lost_field
        return Check(against.frail) if has_field else against.save

    def fail_save(self, model: Model, attack: Attack, zeroed: bool = False) -> None:
        save = self.save_of(model, attack)
        if 6 in save.passes and self.theirs.reserves.change("save", attack.weapon):
            return
        if save != defence(model.kind, attack).save:
            model.has_lost_field = True
        self.rolled["unsaved"] += 1
        first = "first failed save does 0 damage"
        if first in self.theirs.phrases and first not in self.theirs.used:
            self.theirs.used.add(first)
            zeroed = True
        if zeroed or (self.edition == "11e" and self.theirs.reserves.zeroes(attack.weapon)):
            against = defence(model.kind, attack)
            self.target.harm(
                model, self.felt(self.added_to_0(attack, against), against.feel_no_pain)
            )
            return
        ignoring = "ignore first failed save"
        if ignoring in self.theirs.phrases and ignoring not in self.theirs.used:
            self.theirs.used.add(ignoring)
            return
        against = defence(model.kind, attack)
        points = self.roll_damage(
            Blow(self.edition, attack.damage, against, model.wounds_left), attack
        )
        self.target.harm(model, self.felt(points, against.feel_no_pain))

    def added_to_0(self, attack: Attack, against: figures.Defence) -> int:
        added = attack.damage.bonus + attack.damage.melta - against.reduction
        return max(added, 0) if self.edition == "10e" else 0

    def devastate(self, model: Model, attack: Attack) -> None:
        against, damage = defence(model.kind, attack, True), figures.devastating_damage(attack)
        self.allocated += self.edition == "10e" and bool(model.wounds_left)
        if self.edition == "10e" and self.theirs.reserves.zeroes(attack.weapon):
            points = self.added_to_0(attack, against)
        else:
            points = self.roll_damage(
                Blow(self.edition, damage, against, model.wounds_left), attack
            )
        self.rolled.update(unsaved=1, mortal_wounds=points)
        self.target.harm(model, self.felt(points, against.feel_no_pain))

    def roll_damage(self, blow: Blow, attack: Attack) -> int:
        roll, reserves = blow.damage.roll, self.ours.reserves
        faces = tuple(sorted(self.dice.faces(roll)))
        if not faces:
            return blow.points(faces)

        def on_this_die(face: int) -> int:
            return ceil(face * roll.sides / 6)

        if known := reserves.known_die(
            "damage", attack.weapon, lambda face: worth_a_known_die(blow, on_this_die(face))
        ):
            return blow.points((on_this_die(known), *self.dice.faces(roll)[1:]))
        with_a_six = (*faces[1:], roll.sides)
        gains = expected_loss(blow, with_a_six) > expected_loss(blow, faces)
        if gains and reserves.change("damage", attack.weapon):
            return blow.points(with_a_six)
        kept = ()
        if blow.damage.reroll:
            again = worth_rerolling(blow, faces)
        elif not (again := blow.damage.reroll_of_1 and faces == (1,)):
            kept = faces[1:] if self.edition == "11e" else ()
            again = worth_rerolling(blow, faces, kept) and reserves.reroll("damage", attack.weapon)
        return blow.points((*kept, *self.dice.faces(roll)[len(kept) :]) if again else faces)

    def deal_mortal_wounds(self, count: int, attack: Attack, aimed: bool = False) -> None:
        self.rolled["mortal_wounds"] += count
        for _ in range(count):
            model = self.allocate(attack) if aimed else self.target.next_in_line()
            self.target.harm(model, self.felt(1, defence(model.kind, attack, True).feel_no_pain))

    def deal_outright(self) -> None:
        """The mortal wounds that need no attack. Each source deals them once."""
        self.choose_target()
        hands = figures.attack_with(self.scene, BARE_HANDS[not self.situation.melee], 0, 1, ())
        for phrase, dice, amount, need, per_model in outright(hands):
            if phrase not in self.ours.used:
                self.ours.used.add(phrase)
                if "wound lost" in phrase:
                    dice *= max((m.wounds - m.wounds_left for m in self.attacker.living), default=0)
                elif per_model:
                    dice *= len((self.target if "enemy" in phrase else self.attacker).living)
                faces = self.dice.faces(Roll(dice))
                source = figures.attack_with(self.scene, tagged(hands.weapon, phrase), 0, 1, ())
                count = sum(self.dice.total(amount) for face in faces if face >= need)
                self.deal_mortal_wounds(count, source, aimed="precision" in phrase)
                if "draining" in phrase and self.ours.is_in_a_fight:
                    self.attacker.heal(Abilities([f"regain {count} wounds"]), self.dice)
        if "tank shock" in hands.ours and self.attacker.living:
            self.tank_shock(hands)

    def deal_once(self, question: str) -> None:
        phase = {"melee" if self.situation.melee else "ranged"}
        wounds = Abilities(self.ours.phrases, phase).best(question)
        if wounds.mean and question not in self.ours.used:
            self.ours.used.add(question)
            self.choose_target()
            hands = figures.attack_with(self.scene, BARE_HANDS[not self.situation.melee], 0, 1, ())
            self.deal_mortal_wounds(self.dice.total(wounds), hands)

    def tank_shock(self, hands: Attack) -> None:
        faces = self.dice.faces(Roll(self.attacker.models[0].kind.toughness))
        if self.edition == "11e":
            self.suffer(self.ours, min(faces.count(1), 6))
        self.deal_mortal_wounds(min(sum(face >= 5 for face in faces), 6), hands)

    def suffer(self, player: Player, mortal_wounds: int, model: Model | None = None) -> None:
        """Those that no enemy's attack deals. They spill, unless they are all for one `model`."""
        for _ in range(mortal_wounds):
            victim = model or player.unit.next_in_line()
            feel_no_pain = figures.feel_no_pain_against_no_attack(victim.kind, player.phrases)
            lost = self.felt(1, feel_no_pain)
            player.unit.harm(victim, min(lost, victim.wounds_left))

    def fails_hazard(self, on: int) -> bool:
        tries = 1 + ("reroll hazard rolls" in self.ours.phrases)
        fails = all(self.dice.die() <= on for _ in range(tries))
        if fails and tries == 1 and self.ours.reserves.reroll("hazard", self.hazards[-1]):
            return self.dice.die() <= on
        return fails

    def felt(self, damage: int, feel_no_pain: int) -> int:
        if feel_no_pain > 6:
            return damage
        return sum(self.dice.die() < feel_no_pain for _ in range(damage))

    def test_morale(self, unit: Unit, slain: int) -> dict[str, int]:
        left = unit.strength_left(self.parts_stand_alone)
        must_test = unit.living and (left <= 0.5 if self.edition == "11e" else left < 0.5)
        leadership = min(kind.leadership for kind in unit.kinds())
        return {"battle_shocked": int(bool(must_test) and self.dice.total(Roll(2)) < leadership)}


@cache
def counts_asked(phrases: tuple[str, ...]) -> list[tuple[str, str]]:
    return re.findall(r"(models|wounds left) (\d+)\+", " ".join(phrases))


@cache
def outright(hands: Attack) -> list[tuple[str, int, Roll, int, bool]]:
    matches = filter(None, map(OUTRIGHT.fullmatch, hands.ours.phrases))
    return [(m[0], int(m[1] or 1), Roll.of(m[2]), int(m[3] or 1), bool(m[4])) for m in matches]


@cache
def tagged(hands: Weapon, phrase: str) -> Weapon:
    return replace(hands, abilities=tuple({"psychic", "precision"}.intersection(phrase.split())))


class Ninth(Phase):
    """Each attack is finished, mortal wounds and all, before the next is allocated."""

    edition = "9e"

    def play(self) -> None:
        for weapon in self.ours.weapons if not self.situation.melee else ():
            if "smite" in weapon.abilities:
                self.smite(weapon)
        super().play()

    def toughness(self) -> int:
        return commonest(model.kind.toughness for model in self.target.in_play())

    def attack(self) -> None:
        for weapon, wounds_left, count in self.lines():
            attack = self.pick_up(weapon, wounds_left)
            critical = after(attack, "critical hit")
            hits, criticals, mortals = self.roll_to_hit(attack, [attack] * count)
            automatic = criticals * ("lethal hits" in critical.ours)
            self.rolled["wounds"] += automatic
            sure, rolled = [(critical, True)] * automatic, [(attack, False)] * hits
            rolled += [(critical, False)] * (criticals - automatic)
            unchanged = critical.once_unsaved == attack.once_unsaved
            for each, is_sure in sure + rolled if unchanged else rolled + sure:
                wounds = Wounds(each, [each] * is_sure)
                if not is_sure:
                    self.roll_to_wound(each, wounds)
                for wound in wounds.to_save:
                    self.take_save(wound)
                for wound in wounds.devastating:
                    self.devastate(self.target.next_in_line(), wound)
                self.deal_mortal_wounds(wounds.extra_mortals, each)
            self.deal_mortal_wounds(mortals, attack)

    def devastate(self, model: Model, attack: Attack) -> None:
        """The damage spills, so more of it is always better."""
        against = defence(model.kind, attack, True)._replace(feel_no_pain=7)
        blow = Blow("9e", figures.devastating_damage(attack), against, left=99)
        self.rolled["unsaved"] += 1
        self.deal_mortal_wounds(self.roll_damage(blow, attack), attack)

    def take_hazard_tests(self) -> None:
        for weapon in self.hazards:
            bearer = next(m for m in self.attacker.living if m.kind is weapon.bearers)
            self.attacker.harm(bearer, bearer.wounds_left)

    def smite(self, power: Weapon) -> None:
        self.choose_target()
        attack = self.pick_up(power, 0)
        for earlier_casts in range(power.count):
            first, second = self.dice.die(), self.dice.die()
            test, perils = first + second, first == second and first in (1, 6)
            self.rolled.update(attacks=1, perils=perils)
            stood = bool(self.attacker.living)
            for _ in range(self.dice.total(D3) * perils):
                for psyker in [m for m in self.attacker.living if m.kind is power.bearers][:1]:
                    self.suffer(self.ours, 1, psyker)
            is_near = self.situation.engaged or (self.situation.range or 99) <= 6
            if stood and is_near and not self.attacker.living:
                self.deal_mortal_wounds(self.dice.total(D3), attack)
            survives = any(model.kind is power.bearers for model in self.attacker.living)
            denied = "deny the witch" in self.theirs.phrases and self.dice.total(Roll(2)) > test
            if test >= 5 + earlier_casts and survives and not denied:
                self.rolled["manifested"] += 1
                self.deal_mortal_wounds(self.dice.total(D6 if test >= 11 else D3), attack)

    def test_morale(self, unit: Unit, slain: int) -> dict[str, int]:
        face, leadership = self.dice.die(), max(kind.leadership for kind in unit.kinds())
        if unit.living and slain and face > 1 and face + slain > leadership:
            unit.one_flees()
            flees_on = 2 if len(unit.living) < unit.starting_strength() / 2 else 1
            for _ in range(sum(self.dice.die() <= flees_on for _ in unit.living)):
                unit.one_flees()
        return {"morale_failed": int(unit.fled > 0), "fled": unit.fled}


class Tenth(Phase):
    """Wounds are saved one at a time, and anything mortal waits for the last weapon."""

    edition = "10e"
    parts_stand_alone = True

    def attack(self) -> None:
        waiting = []
        for weapon, wounds_left, count in self.lines():
            wounds = self.hit_and_wound([self.pick_up(weapon, wounds_left)] * count)
            for wound in (wound for batch in wounds.batches() for wound in batch):
                self.take_save(wound)
            waiting.append(wounds)

        for wounds in waiting:
            for wound in wounds.devastating:
                self.devastate(self.allocate(wound), wound)
            self.deal_mortal_wounds(wounds.extra_mortals, wounds.attack, aimed=True)

    def take_hazard_tests(self) -> None:
        at_risk = [w.bearers for w in self.ours.weapons if "hazardous" in w.abilities]
        for _ in self.hazards:
            bearers = [model for model in self.attacker.living if model.kind in at_risk]
            if self.fails_hazard(1) and bearers:
                self.suffer(self.ours, 3, min(bearers, key=lambda model: not model.is_hurt))


class Eleventh(Phase):
    """Each pool is finished before the next, and its saves are taken from the lowest die up."""

    edition = "11e"

    def attack(self) -> None:
        for pool in self.pools():
            # Toughness and keywords are those of the models that are still there.
            is_fixed = "commonest toughness" in self.theirs.phrases
            toughness = self.scene.toughness if is_fixed else self.toughness()
            self.scene = self.scene._replace(kinds=self.target.kinds(), toughness=toughness)
            wounds = self.hit_and_wound(
                [each for weapon, left, n in pool for each in [self.pick_up(weapon, left)] * n]
            )
            named = self.target.first_character() if wounds.attack.precision else None
            for batch in wounds.batches():
                self.take_saves(batch[0], len(batch), named)
            for wound in wounds.devastating:
                self.devastate(self.allocate(wound), wound)
            self.deal_mortal_wounds(wounds.extra_mortals, wounds.attack)

    def pools(self) -> list[list[tuple[Weapon, int, int]]]:
        """Each is resolved where its first weapon is listed."""
        pools = {}
        for line in self.lines():
            attack = figures.attack_with(self.scene, line[0], line[1], 1, ())
            pools.setdefault(identity(attack), []).append(line)
        return list(pools.values())

    def take_saves(self, attack: Attack, wounds: int, named: Model | None) -> None:
        queue = self.declare_order(attack)
        if named in queue:
            queue.remove(named)
            queue.insert(0, named)
        faces = sorted(self.roll_saves(attack, self.save_of(queue[0], attack), wounds))
        self.sixes += faces.count(6) * bool(self.target.living)
        for face in faces:
            model = queue[0] if queue else self.target.last
            self.allocated += bool(model.wounds_left)
            if face not in self.save_of(model, attack).passes:
                self.fail_save(model, attack)
                if queue and not model.wounds_left:
                    queue.pop(0)

    def declare_order(self, attack: Attack) -> list[Model]:
        """The models group by group: a hurt model's group first, and it first in its group."""
        first = self.target.next_in_line()
        groups: dict[object, list[Model]] = {}
        for model in sorted(self.target.in_play(), key=lambda model: model is not first):
            alike = defence(model.kind, attack).group
            groups.setdefault(model if model.kind.is_character else alike, []).append(model)
        return [model for group in groups.values() for model in group]

    def roll_saves(self, attack: Attack, save: Check, wounds: int) -> list[int]:
        """Nobody knows yet whose save a die will be, so the first group's decides what is spent."""
        reserves = self.theirs.reserves
        known = reserves.known_die("save", attack.weapon, save.passes.__contains__)
        faces = [self.dice.die() for _ in range(wounds - bool(known))]
        kept = sorted(face for face in faces if face not in save.rerolled)
        fails = kept and save.passes and kept[0] not in save.passes
        if fails and reserves.reroll("save", attack.weapon):
            kept.pop(0)
        return kept + [known] * bool(known) + self.dice.faces(Roll(len(faces) - len(kept)))

    def take_hazard_tests(self) -> None:
        all_big = all(kind.is_monster_or_vehicle for kind in self.attacker.kinds())
        failed = sum(self.fails_hazard(2) for _ in self.hazards)
        self.suffer(self.ours, failed * (3 if all_big else 1))


@cache
def identity(attack: Attack) -> object:
    """A random Strength is rolled for each line, which keeps that line to itself."""
    weapon = attack.weapon
    if Roll.of(weapon.strength).dice:
        return attack
    abilities = frozenset(weapon.abilities) - {"hazardous", "assault"}
    return *weapon.figures()[-4:], abilities, attack.hit


PHASES = {phase.edition: phase for phase in (Ninth, Tenth, Eleventh)}
