# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Witch Hunters (Lethal hits):
    source: stratagem
    cp: 1
    for: anathema psykana
    unit: ['lethal hits: psyker']
  Witch Hunters (Sustained hits 1):
    source: stratagem
    cp: 1
    for: anathema psykana
    unit: ['sustained hits 1: psyker']
  Anathema Blademastery:
    source: stratagem
    cp: 1
    for: vigilators
    unit: ['reroll hits: melee', 'reroll wounds: melee and psyker']
  Anathema Blademastery (Target battle-shocked):
    source: stratagem
    cp: 1
    for: vigilators
    unit: ['reroll wounds: melee and if the target is battle-shocked']
  Purgation Sweep:
    source: stratagem
    cp: 1
    for: witchseekers
    unit: ['+1 attacks: ranged and weapon with torrent', '+1 attacks: ranged and weapon with torrent and psyker']
  Purgation Sweep (Target battle-shocked):
    source: stratagem
    cp: 1
    for: witchseekers
    unit: ['+1 attacks: ranged and weapon with torrent and non-psyker and if the target is battle-shocked']
  Psy-chaff Volley:
    source: stratagem
    cp: 1
    for: prosecutors
    friendly: ['+1 ap: own anathema psykana and if the target is marked and was hit earlier']
    enemy: ['-1 to hit: own unit psyker']
  Psy-chaff Volley (Target battle-shocked):
    source: stratagem
    cp: 1
    for: prosecutors
    enemy: ['-1 to hit: non-own unit psyker and if it is battle-shocked']
  Psychic Abominations:
    source: stratagem
    cp: 1
    for: anathema psykana and infantry
    turn: opponents
    unit: [stealth, 'lone operative: psyker']
  Desperation’s Price:
    source: stratagem
    cp: 1
    for: anathema psykana
    unit: ['3 mortal wounds: psyker and within 18 and if the enemy fails its test']
pack:
  name: Null Maiden Vigil
  enhancements:
    Raptor Blade:
      points: 5
      for: anathema psykana
      rules:
        Raptor Blade:
          bearer: ['+1 attacks: melee', '+1 strength: melee', '+1 damage: melee', '+1 attacks: melee and if it is in combat with a battle-shocked psyker', '+1 strength: melee and if it is in combat with a battle-shocked psyker', '+1 damage: melee and if it is in combat with a battle-shocked psyker']
    Enhanced Voidsheen Cloak:
      points: 10
      for: anathema psykana
      rules:
        Enhanced Voidsheen Cloak:
          bearer: ['-1 damage taken: allocated', 'damage taken becomes 1: allocated and psyker', 'damage taken becomes 1: allocated and non-psyker and if the attacker is battle-shocked']
    Huntress’ Eye: {points: 15, for: anathema psykana}
    Oblivion Knight:
      points: 25
      for: anathema psykana
      rules:
        Oblivion Knight:
          leading: [+1 to hit, '+1 to wound: psyker']
  digests: {Creeping Dread: 291d8dda05, Witch Hunters: b786ffc114, Anathema Blademastery: 4d994af712, Purgation Sweep: 3c4815cd2d, Desperation’s Price: cf6afbce1b, Psy-chaff Volley: 4ab4251762, Psychic Abominations: d8f6f81aae, Raptor Blade: 8052098f22, Enhanced Voidsheen Cloak: e854c5c346, Huntress’ Eye: 59b90b6497, Oblivion Knight: 0b414529c7}
