"""Close combat in 7th edition and the house rules, one model and one die at a time."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from tests.player.dice import Dice


@dataclass(frozen=True)
class Troops:
    """Like models. With `armour` they are walkers, and their wounds are hull points."""

    count: int
    skill: int
    strength: int
    toughness: int
    wounds: int
    initiative: int
    attacks: int
    leadership: int
    save: int
    ap: int = 7
    armour: int = 0
    abilities: tuple[str, ...] = ()
    pistol: int = 0  # its Strength
    pistol_rules: tuple[str, ...] = ()
    fists: tuple[tuple[int, int], ...] = ()  # a walker's, strongest first, as Strength and AP

    def __str__(self):
        body = f"T{self.toughness} Sv{self.save}+ W{self.wounds} Ld{self.leadership}"
        if self.armour:
            body = f"AV{self.armour} HP{self.wounds}"
        rules = ", ".join(self.abilities + ("walker", "weapons 2") * bool(self.armour))
        ap = self.ap if self.ap < 7 else "-"
        blows = f"WS{self.skill} S{self.strength} AP{ap} I{self.initiative} A{self.attacks}"
        return f"{self.count}x {blows} {body}" + f" [{rules}]" * bool(rules)

    def as_entry(self, name):
        """Returns them as a kind of model in a profile file, and their weapons."""
        keywords = [rule for rule in self.abilities if rule in ("character", "bike", "artillery")]
        on_blade = [
            rule for rule in self.abilities if rule in ("concussive", "blind", "soul blaze")
        ]
        weapons = {f"{name} blade": {"range": "melee", "S": "user", "abilities": on_blade}}
        if self.ap < 7:
            weapons[f"{name} blade"]["AP"] = self.ap
        if self.pistol:
            rules = ["pistol", *self.pistol_rules]
            weapons[f"{name} pistol"] = {"range": 12, "S": self.pistol, "abilities": rules}
        model = {
            **{"name": name, "count": self.count, "WS": self.skill, "BS": self.skill},
            **{"S": self.strength, "T": self.toughness, "W": self.wounds, "I": self.initiative},
            **{"A": self.attacks, "Ld": self.leadership, "Sv": f"{self.save}+"},
            "abilities": [rule for rule in self.abilities if rule not in keywords + on_blade],
        }
        if self.fists:
            named = {f"fist {s}": {"range": "melee", "S": s, "AP": ap} for s, ap in self.fists}
            model = {key: own for key, own in model.items() if key not in ("T", "W", "Ld", "Sv")}
            model |= {"armour": "/".join([str(self.armour)] * 3), "hull_points": self.wounds}
            model |= {"abilities": [f"weapons {len(self.fists) + 1}"], "keywords": ["walker"]}
            return model | {"weapons": [f"fist {s}" for s, _ in self.fists]}, named
        return model | {"keywords": keywords, "weapons": list(weapons)}, weapons


class Blow(NamedTuple):
    strength: int
    ap: int = 7
    rules: tuple[str, ...] = ()
    by_champion: bool = False
    bearer: "Soldier | None" = None


class Soldier:
    def __init__(self, kind: Troops):
        self.kind, self.wounds = kind, kind.wounds
        self.has = kind.abilities.__contains__
        self.stunned = self.immobilised = False
        self.stunned_in = None
        self.fists = list(kind.fists)
        self.weapons = len(kind.fists) + 1 if kind.fists else 2
        self.slow_in = set()  # rounds
        self.struck_in = self.tested_in = None
        self.surging = False


class Side:
    def __init__(self, kinds):
        self.models = [Soldier(kind) for kind in kinds for _ in range(kind.count)]
        self.walkers = bool(kinds[0].armour)
        self.suffered = Counter()
        self.conceded = self.parries = self.rampage = 0
        self.afraid = self.countering = self.ablaze = self.dazzled = False
        self.blind_in, self.weak_in, self.explosions = set(), None, 0
        self.champion = self.skulker = None
        self.pinned = self.force = False

    @property
    def fighters(self):
        return [model for model in self.models if not model.has("artillery")]

    def has(self, rule):
        return any(model.has(rule) for model in self.models)

    def best(self, figure):
        return max(getattr(model.kind, figure) for model in self.fighters)

    def majority(self, figure, tie=1):
        votes = Counter(getattr(model.kind, figure) for model in self.fighters)
        return max(votes, key=lambda value: (votes[value], tie * value))


@dataclass
class Fight:
    dice: Dice
    house: bool
    charged: bool = False
    charge: int | None = None
    cover: bool = False
    rounds: int = 1
    shoot: bool = False
    challenge: bool = False
    in_reach: int | None = None  # of the first unit, whose models are then all alike

    def play(self, first, second) -> Counter:
        """What happened, by the names of the metrics."""
        ours, theirs = self.sides = Side(first), Side(second)
        happened = Counter()
        self.round, self.duel, self.goes_on = 0, False, False
        is_there = not self.shoot or self.shoot_first(ours, theirs)
        goes_on = is_there and (self.charge is None or self.reaches(ours))
        happened["charged"] = int(goes_on and self.charge is not None)
        if goes_on:
            self.cross_terrain(ours, theirs)
        for number in range(self.rounds):
            self.round = number
            for side in self.sides if goes_on and not self.house else ():
                if not number or self.is_turn_of(side, number):
                    self.cast_force(side)
            if goes_on:
                self.trade_blows()
                result, goes_on = self.settle(ours, theirs)
                happened[result] += not self.round
            for side in self.sides:
                self.test_eyes(side, self.round + 1)
                if self.round + 1 < self.rounds:
                    self.end_turn(side)
        for prefix, side in (("self_", ours), ("", theirs)):
            side.suffered["destroyed"] = int(not side.models)
            happened.update({prefix + name: n for name, n in side.suffered.items()})
        return happened

    def shoot_first(self, ours, theirs):
        """Whether the target is still there to be charged. The shots are from within 6"."""
        size, wounds = len(theirs.models), []
        for model in ours.models:
            kind = model.kind
            if kind.pistol and self.dice.die() >= max(2, 7 - kind.skill - self.house):
                theirs.dazzled |= "blind" in kind.pistol_rules
                if self.dice.die() >= to_wound(kind.pistol, theirs.majority("toughness")):
                    wounds.append(Blow(kind.pistol, rules=kind.pistol_rules))
        save = theirs.majority("save", tie=-1) if self.house else None
        for wound in wounds:
            self.wound(theirs, wound, save, slows={0}, cover=5 if self.cover else 7)
        pins = theirs.suffered["damage"] and any("pinning" in wound.rules for wound in wounds)
        if pins and theirs.models and not theirs.has("fearless"):
            theirs.pinned = theirs.suffered["pinned"] = not self.passes(theirs.best("leadership"))
        self.test_eyes(theirs, 0)
        if not theirs.models or 4 * len(theirs.models) > 3 * size:
            return bool(theirs.models)
        if self.passes(theirs.best("leadership")):
            return True
        if theirs.has("fearless"):
            theirs.weak_in = 0 if self.house else None
            return True
        theirs.suffered["morale_failed"] = 1
        return False

    def cast_force(self, side):
        """The unit casts it on six dice, and any of its psykers may suffer the Perils."""
        psykers = [model for model in side.models if model.has("force")]
        for model in psykers:
            model.surging = False
        faces = [self.dice.die() for _ in range(6 * bool(psykers))]
        side.force = any(face >= 4 for face in faces)
        if faces.count(6) < 2:
            return
        psyker, result = psykers[self.dice.die(len(psykers)) - 1], self.dice.die()
        steady = self.passes(psyker.kind.leadership)
        if result == 1 and not steady:
            self.lose(side, psyker.wounds, model=psyker)
            need = side.models and to_wound(6, side.majority("toughness"))
            for _ in range(self.dice.die() if need else 0):
                if self.dice.die() >= need:
                    self.wound(side, Blow(6, 1), None)
        elif result <= 4 or not steady:
            self.lose(side, 1, model=psyker)
        elif result == 6:  # he changes places with the nearest of his kind
            psyker.surging, models = True, side.models
            at, front = models.index(psyker), [m.kind for m in models].index(psyker.kind)
            models[at], models[front] = models[front], models[at]

    def test_force(self, psyker, side, model):
        """In the house rules, a psyker tests once a round to slay a model that he has wounded."""
        psyker.tested_in, roll = self.round, self.dice.die() + self.dice.die()
        if roll <= psyker.kind.leadership:
            side.conceded += model.wounds
            self.lose(side, model.wounds, model=model)
        if roll in (2, 12):
            own = self.sides[0] if side is self.sides[1] else self.sides[1]
            own.conceded += 1
            self.lose(own, 1, model=psyker)

    def cross_terrain(self, ours, theirs):
        for side, enemy in ((ours, theirs), (theirs, ours)):
            for model in list(side.models):
                rides = side is ours and self.cover and model.has("bike")
                risks = enemy.walkers and not side.walkers if self.house else rides
                if risks and self.dice.die() == 1 and self.dice.die() < model.kind.save:
                    self.lose(side, 1, model=model)

    def test_eyes(self, side, first):
        """Blindness lasts to the end of the side's next turn."""
        was_hit, side.dazzled = side.dazzled, False
        if was_hit and side.models and self.dice.die() > min(5, side.best("initiative")):
            side.suffered["blinded"] = 1
            side.blind_in |= {first} if self.is_turn_of(side, first) else {first, first + 1}

    def is_turn_of(self, side, round_):
        return side is self.sides[round_ % 2]

    def end_turn(self, side):
        self.duel = False
        for model in side.models if self.is_turn_of(side, self.round) else ():
            model.stunned &= model.stunned_in == self.round
        side.ablaze = side.ablaze and self.dice.die() >= 4
        model = None
        hits = self.dice.die(3) if side.ablaze and side.models else 0
        toughness = side.majority("toughness") if hits else None
        for _ in range(hits):
            if side.models and self.dice.die() >= to_wound(4, toughness):
                if model not in side.models:
                    model = side.models[self.dice.die(len(side.models)) - 1]
                self.wound(side, Blow(4, 5), None, model=model)
        for model in side.models if self.is_turn_of(side, self.round) else ():
            is_hurt = model.wounds < model.kind.wounds
            if is_hurt and model.has("it will not die") and self.dice.die() >= 5:
                self.lose(side, -1, model=model)

    def issue_challenge(self):
        """`goes_on` says that the last round's duel was never broken off."""
        if self.goes_on and all(side.champion in side.models for side in self.sides):
            self.duel, side = True, self.sides[self.round % 2]
            hero = next((m for m in side.models if m.has("glorious intervention")), None)
            may_try = hero and not side.champion.has("glorious intervention")
            is_slow = may_try and self.round in hero.slow_in
            if may_try and self.dice.die() <= (1 if is_slow else min(5, hero.kind.initiative)):
                side.champion = hero
            return
        for side in self.sides:
            side.champion = min(
                (model for model in side.models if model.has("character")),
                key=lambda m: (m.has("refuses challenges"), m.has("glorious intervention")),
                default=None,
            )
        self.duel = self.challenge and all(side.champion for side in self.sides)
        for side in self.sides:
            refuses = self.duel and side.champion.has("refuses challenges") and side.models[1:]
            side.skulker = side.champion if refuses else None
        self.duel = self.goes_on = self.duel and not any(side.skulker for side in self.sides)

    def reaches(self, side):
        roll = [self.dice.die(), self.dice.die()]
        if self.house:
            return self.charge <= (max(roll) if self.cover else 6)
        need = self.charge + 2 * (
            self.cover and not all(model.has("bike") for model in side.models)
        )
        if sum(roll) < need and all(model.has("reroll charge") for model in side.models):
            roll = [self.dice.die(), self.dice.die()]
        return sum(roll) >= need

    def passes(self, leadership):
        roll = self.dice.die() + self.dice.die()
        if self.house:
            return roll <= leadership
        return roll == 2 or (roll <= leadership and roll != 12)

    def charging(self, side):
        return self.charged and not self.round and side is self.sides[0]

    def tank_shock(self, tank, second):
        """The tank has AV`tank.armour`, and each volunteer attacks with his own Strength and AP."""
        ours, theirs = self.sides = Side([tank]), Side(second)
        self.round, self.duel, (hull,) = 0, False, ours.models
        result = self.dice.die() if hull.has("super-heavy") else 1
        blow = Blow(10, 2) if result == 6 else Blow(6, 4)
        need = to_wound(blow.strength, theirs.majority("toughness"))
        for _ in range(sum(self.dice.die() for _ in range((result > 1) + (result == 6)))):
            if self.dice.die() >= need:
                self.wound(theirs, blow, None)
        if theirs.models and not self.passes(theirs.best("leadership")):
            theirs.suffered["morale_failed"] = 1
        elif theirs.models:
            heroes = [model for model in theirs.models if model.has("death or glory")]
            heroes = heroes[: self.dice.die(3) if self.house else 1]
            for hero in heroes:
                if ours.models:
                    self.penetrate(ours, hero.kind.strength, hero.kind.ap, tank=self.house)
            if ours.models and not (hull.immobilised or (hull.stunned and not self.house)):
                for hero in heroes:
                    self.lose(theirs, hero.wounds, model=hero)
            for _ in range(len(theirs.models) * self.house):
                if self.dice.die() == 1:
                    self.wound(theirs, Blow(0), theirs.majority("save", tie=-1))
            self.blow_up(ours, theirs)
        theirs.suffered["destroyed"] = int(not theirs.models)
        return theirs.suffered + Counter(self_damage=ours.suffered["damage"])

    def trade_blows(self):
        pairs = (self.sides, self.sides[::-1])
        if not all(side.models for side in self.sides):
            return
        self.issue_challenge()
        for side, enemy in pairs:
            side.conceded = 0
            side.parries = sum(model.has("parry 1") for model in side.models)
            brave = side.walkers or any(map(side.has, ("fearless", "zealot", "atsknf")))
            leadership = side.best("leadership")
            side.afraid = enemy.has("fear") and not brave and not self.passes(leadership)
            side.afraid |= self.round in side.blind_in
            outnumbered = len(enemy.models) > len(side.models)
            side.rampage = self.dice.die(3) if outnumbered and side.has("rampage") else 0
            side.countering = self.charging(enemy) and (not self.house or self.passes(leadership))
        for step in range(10, 0, -1):
            wounds = [(enemy, self.strike(side, enemy, step)) for side, enemy in pairs]
            stompers = [m for m in self.sides[0].models if m.has("stomp") and step == 1]
            for enemy, (blows, save) in wounds:
                for blow in blows:
                    if enemy.models and enemy.walkers:
                        self.penetrate(enemy, blow.strength, blow.ap)
                    else:
                        self.wound(enemy, blow, save)
            for _ in range(sum(self.dice.die(3) for _ in stompers)):
                self.stomp(self.sides[1])
            for side, enemy in pairs:
                self.blow_up(side, enemy)

    def stomp(self, side):
        """The models stand so far apart that the marker covers one."""
        roll = self.dice.die()
        if side.models and roll == 6:
            side.conceded += side.models[0].wounds
            self.lose(side, side.models[0].wounds)
        elif (
            side.models and roll > 1 and self.dice.die() >= to_wound(6, side.majority("toughness"))
        ):
            self.wound(side, Blow(6, 4), None)

    def blow_up(self, side, enemy):
        hits, side.explosions = side.explosions * len(enemy.models), 0
        if not hits:
            return
        need, save = to_wound(4, enemy.majority("toughness")), enemy.majority("save", tie=-1)
        for face in sorted((self.dice.die() for _ in range(hits)), reverse=True):
            rends = self.house and face == 6
            if face >= need or rends:
                self.wound(enemy, Blow(4, 2 if rends else 7), save if self.house else None)

    def strike(self, side, enemy, step):
        """The wounds, or the hits on a walker, and the save that the house rules go by."""
        if not enemy.models:
            return [], None
        blows, charging = [], self.charging(side)
        engaged = side.fighters[: self.in_reach if side is self.sides[0] else None]
        for model in (model for model in engaged if model is not side.skulker):
            kind, duels = model.kind, self.duel and model is side.champion
            impact = any(map(model.has, ("hammer of wrath", "bike"))) or side.walkers
            if step == 10 and charging and impact and not self.house:
                blows.append(Blow(kind.strength, by_champion=duels))
            if step == self.initiative(model, charging) and model.struck_in != self.round:
                model.struck_in = self.round
                strength = min(10, kind.strength + (charging and model.has("furious charge")))
                strength, ap = model.fists[0] if model.fists else (strength, kind.ap)
                ap = min(ap, 2) if model.surging or (self.house and model.has("force")) else ap
                rules = kind.abilities + ("instant death",) * (side.force and model.has("force"))
                own = [Blow(strength, ap, rules, duels, model)] * self.attacks(model, side)
                if self.house and kind.pistol:
                    own[-1] = Blow(kind.pistol)
                hits = [blow for blow in own if self.hits(model, side, enemy)]
                enemy.dazzled |= bool(hits) and model.has("blind")
                blows += hits
        if enemy.walkers:
            return blows, None
        usual = enemy.majority("toughness") - (enemy.weak_in == self.round)
        wounds = [
            blow
            for blow in blows
            for toughness in [enemy.champion.kind.toughness if blow.by_champion else usual]
            for is_bane in [blow.bearer and blow.bearer.surging]
            if self.dice.die() >= (2 if is_bane else to_wound(blow.strength, toughness))
        ]
        if self.house:  # Instant Death lands first
            wounds.sort(key=lambda blow: blow.strength < 2 * enemy.majority("toughness"))
        return wounds, enemy.majority("save", tie=-1) if self.house else None

    def initiative(self, model, charging):
        if (model.has("unwieldy") and not model.kind.armour) or self.round in model.slow_in:
            return 1
        is_slowed = self.cover and not self.sides[1].pinned
        if charging and is_slowed and not model.has("assault grenades"):
            return 1
        return model.kind.initiative + (self.house and charging and model.has("furious charge"))

    def attacks(self, model, side):
        own = max(1, model.kind.attacks - (model.stunned or model.immobilised))
        dazzled = self.sides[1].has("defensive grenades") and not self.sides[1].pinned
        own += (self.charging(side) and not dazzled) * (1 + model.has("rage"))
        own += model.has("two weapons") + max(0, len(model.fists) - 1)
        own += bool(model.kind.pistol)  # it is a second weapon
        own += side.rampage * model.has("rampage")
        return own + (side.countering and model.has("counter-attack")) - model.has("parry 1")

    def hits(self, model, side, enemy):
        own = 1 if side.afraid else model.kind.skill
        duels = self.duel and model is side.champion
        other = enemy.champion.kind.skill if duels else enemy.majority("skill")
        other = 1 if enemy.afraid else other
        need = 3 if own > other else 5 if other > 2 * own else 4
        hit = self.dice.die() >= need
        if not hit and (model.has("hatred") or side.has("zealot")) and not self.round:
            hit = self.dice.die() >= need
        if hit and enemy.parries:
            enemy.parries -= 1
            hit = self.dice.die() >= need
        return hit

    def wound(self, side, blow, save, by_blows=True, model=None, slows=None, cover=7):
        if not side.models:
            return
        model = self.taker(side, blow, model)
        save = save or model.kind.save
        if self.dice.die() >= min(save if blow.ap > save else 7, 3 if model.surging else cover):
            return
        slays = blow.strength >= 2 * model.kind.toughness or "instant death" in blow.rules
        lost = model.wounds if slays else 1
        side.conceded += lost
        side.ablaze |= "soul blaze" in blow.rules
        if "concussive" in blow.rules:
            model.slow_in |= slows or {self.round + 1, self.round + self.house}
        self.lose(side, lost, by_blows, model)
        tests = self.house and "force" in blow.rules and blow.bearer.tested_in != self.round
        if tests and model.wounds:
            self.test_force(blow.bearer, side, model)

    def taker(self, side, blow, model):
        order = side.fighters
        if self.duel:
            order.sort(key=lambda each: (each is side.champion) != blow.by_champion)
        model, guards = model or order[0], [each for each in order if not each.has("character")]
        on_his_own = self.house or (self.duel and model is side.champion) or not guards
        if model.has("character") and not on_his_own and self.dice.die() >= 4:
            return guards[0]
        return model

    def lose(self, side, wounds, by_blows=True, model=None):
        model = model or side.models[0]
        model.wounds -= wounds
        side.suffered["damage"] += wounds * by_blows
        if not model.wounds:
            side.models.remove(model)
            side.suffered["slain"] += by_blows
            if side.models and not side.fighters:
                self.lose(side, side.models[0].wounds)

    def penetrate(self, side, strength, ap, tank=False):
        walker = side.models[0]
        over = strength + self.dice.die() - walker.kind.armour
        if over < 0:
            return
        side.conceded += 1 + (over > 0 and not self.house)
        if self.house:
            result = self.dice.die() - 2 * (over == 0) + (over >= 3) + (ap == 1) - tank
            if result == 2:
                walker.stunned, walker.stunned_in = True, self.round
            if result in (3, 4) and walker.weapons and (result == 3 or walker.immobilised):
                walker.weapons -= 1
                del walker.fists[:1]
            elif result in (3, 4):
                walker.immobilised = True
            side.explosions += result >= 6
            if result >= 5 or (walker.immobilised and not walker.weapons):
                self.lose(side, walker.wounds)
            return
        result = self.dice.die() + {1: 2, 2: 1}.get(ap, 0) if over else 0
        if result == 4:
            walker.stunned, walker.stunned_in = True, self.round
        side.explosions += result >= 7
        lost = walker.wounds if result >= 7 else 1
        if result == 5 and walker.weapons:
            picked = self.dice.die(walker.weapons)
            del walker.fists[picked - 1 : picked]
            walker.weapons -= 1
        elif result in (5, 6):
            lost += walker.immobilised
            walker.immobilised = True
        self.lose(side, min(lost, walker.wounds))

    def settle(self, ours, theirs):
        """The result for the first unit, and whether the fight goes on."""
        if not (ours.models and theirs.models):
            return "won" if ours.models else "lost" if theirs.models else "drawn", False
        lead = theirs.conceded - ours.conceded
        if not lead:
            return "drawn", True
        winner, loser = (ours, theirs) if lead > 0 else (theirs, ours)
        return "won" if lead > 0 else "lost", self.stays(loser, winner, abs(lead))

    def stays(self, loser, winner, margin):
        if self.house and loser.has("fearless") and not self.passes(loser.best("leadership")):
            loser.weak_in = self.round + 1
        if loser.walkers or loser.has("fearless") or loser.has("zealot"):
            return True
        proud = [model for model in loser.fighters if model is not loser.skulker] or loser.fighters
        if self.passes(
            max(model.kind.leadership for model in proud) - margin * (not loser.has("stubborn"))
        ):
            return True
        loser.suffered["morale_failed"] = 1
        flight, chase = (
            self.dice.die() + side.best("initiative") + side.has("crusader") * self.dice.die(3)
            for side in (loser, winner)
        )
        is_stuck = all(model.stunned or model.immobilised for model in winner.models)
        if flight > chase or (is_stuck and not self.house):
            return False
        if loser.has("atsknf"):
            self.goes_on = False
            return True
        loser.suffered["swept"] = 1
        if self.house:
            save = loser.majority("save", tie=-1)
            for _ in range(len(loser.models)):
                self.wound(loser, Blow(0), save, by_blows=False)
        else:
            loser.models.clear()
        return bool(loser.models)


def to_wound(strength, toughness):
    margin = strength - toughness
    return 7 if margin < -3 else min(6, max(2, 4 - margin))
