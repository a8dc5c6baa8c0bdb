# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Red Thirst:
    for: adeptus astartes
    unit: ['+1 attacks: melee and charged', '+2 strength: melee and charged']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Savage Echoes (Strength):
    source: stratagem
    cp: 1
    for: adeptus astartes
    turn: opponents
    unit: ['+1 strength: melee and non-charged']
  Savage Echoes (Attacks):
    source: stratagem
    cp: 1
    for: adeptus astartes
    turn: opponents
    unit: ['+1 attacks: melee and non-charged']
  Savage Echoes (Red Thirst):
    source: stratagem
    cp: 1
    for: adeptus astartes
    turn: opponents
    unit: ['+1 strength: melee and non-charged', '+1 attacks: melee and non-charged']
  Red Rampage (Lance):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lance: melee']
  Red Rampage (Lethal hits):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: melee']
  Red Rampage (Red Thirst):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lance: melee', 'lethal hits: melee']
  Angelic Grace:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['feel no pain 5+: mortal wounds']
  Aggressive Onslaught:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['assault: ranged']
pack:
  name: Liberator Assault Group
  enhancements:
    Speed of the Primarch:
      points: 25
      for: adeptus astartes
      rules:
        Speed of the Primarch: ['fights first: if used']
    Rage-fuelled Warrior:
      points: 35
      for: adeptus astartes
      rules:
        Rage-fuelled Warrior:
          bearer: ['sustained hits 3: melee and if used']
    Icon of the Angel: {points: 20, for: adeptus astartes}
    Gift of Foresight:
      points: 15
      for: adeptus astartes
      rules:
        Gift of Foresight:
          bearer: ['change one hit or wound to 6: if used', 'change one save to 6: if used']
  digests: {Red Thirst: a38c43aae8, Armour of Contempt: c866efd126, Savage Echoes: 76f3ee6c30, Red Rampage: a3fb236514, Angelic Grace: 214ab11245, Aggressive Onslaught: 5800609feb, Relentless Assault: 6e1555f68c, Speed of the Primarch: 0daafdbf4d, Rage-fuelled Warrior: 138b0dace3, Icon of the Angel: f290a5893e, Gift of Foresight: 90e7f88930}
