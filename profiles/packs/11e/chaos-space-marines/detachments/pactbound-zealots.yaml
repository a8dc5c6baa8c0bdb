# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Marks of Chaos (Khorne or Slaanesh): ['critical hits 5+: melee and own unit heretic astartes and if its pact suits its mark']
  Marks of Chaos (Nurgle or Tzeentch): ['critical hits 5+: ranged and own unit heretic astartes and if its pact suits its mark']
  Marks of Chaos (Undivided): ['reroll hits of 1: own unit heretic astartes and if its pact holds']
  Eternal Hate:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: [fight on death 4+, 'fight on death 3+: own unit khorne']
  Eternal Hate (Khorne):
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['fight on death 3+: non-own unit khorne and if its mark is khorne']
  Festering Miasma:
    source: stratagem
    cp: 1
    for: heretic astartes
    turn: opponents
    unit: ['stealth: ranged', 'lone operative 18: own unit nurgle']
  Festering Miasma (Nurgle):
    source: stratagem
    cp: 1
    for: heretic astartes
    turn: opponents
    unit: ['lone operative 18: non-own unit nurgle and if its mark is nurgle']
  Profane Zeal:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['reroll wounds: if its mark is chaos undivided']
  Eye of the Gods:
    source: stratagem
    cp: 1
    for: heretic astartes and character and non-damned/daemon/epic hero
    unit: ['+1 toughness: own character and if it has destroyed a unit', '+1 wounds: own character and if it has destroyed a unit', '+1 attacks: melee and own character and if it has destroyed a unit', '+1 strength: melee and own character and if it has destroyed a unit', '+1 damage: melee and own character and if it has destroyed a unit']
  Skinshift:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: [regain 3 wounds, 'revive 1 model: own unit tzeentch']
  Skinshift (Tzeentch):
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['revive 1 model: non-own unit tzeentch and if its mark is tzeentch']
  Torpefying Refrain:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['assault: ranged and own unit slaanesh']
  Torpefying Refrain (Slaanesh):
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['assault: ranged and non-own unit slaanesh and if its mark is slaanesh']
pack:
  name: Pactbound Zealots
  points: 3
  enhancements:
    Talisman of Burning Blood:
      points: 15
      for: heretic astartes
      rules:
        Talisman of Burning Blood:
          bearer: ['+1 attacks: melee', '+1 strength: melee']
        Talisman of Burning Blood (Rolls 2):
          bearer: ['+1 attacks: melee and if its pact holds and it rolls 2', '+1 strength: melee and if its pact holds and it rolls 2']
        Talisman of Burning Blood (Rolls 3):
          bearer: ['+2 attacks: melee and if its pact holds and it rolls 3', '+2 strength: melee and if its pact holds and it rolls 3']
    Orbs of Unlife:
      points: 15
      for: heretic astartes
      rules:
        Orbs of Unlife:
          bearer: ['D3 mortal wounds on 4+ afterwards: melee and non-if its pact holds', 'D3 mortal wounds on 3+ afterwards: melee and if its pact holds']
    Intoxicating Elixir:
      points: 15
      for: heretic astartes
      rules:
        Intoxicating Elixir:
          bearer: [feel no pain 5+]
    Eye of Tzeentch: {points: 15, for: heretic astartes and tzeentch}
  digests: {Marks of Chaos: f2826316ee, Profane Zeal: b356b79b8a, Eye of the Gods: a37eda12ef, Skinshift: b6b41660a5, Eternal Hate: c694c9426c, Torpefying Refrain: 820b167ef7, Festering Miasma: 1ad1e53704, Talisman of Burning Blood: 1e98f13d81, Eye of Tzeentch: 045d681995, Orbs of Unlife: a8570c4771, Intoxicating Elixir: d6f264798e}
