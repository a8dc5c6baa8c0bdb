# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  The Blood of Martyrs: ['+1 to hit: own adepta sororitas and own below full', '+1 to wound: own adepta sororitas and own below half']
  Righteous Vengeance:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['reroll hits: melee', 'reroll wounds: melee and own below half']
  Sanctified Immolation:
    source: stratagem
    cp: 1
    for: adepta sororitas and vehicle
    unit: [deadly demise without a roll]
  Spirit of the Martyr:
    source: stratagem
    cp: 2
    for: adepta sororitas
    unit: [fight on death]
  Divine Intervention (1 Miracle die):
    source: stratagem
    cp: 1
    for: adepta sororitas and character
    unit: ['gets back up: own character', 'gets back up with D3+1 wounds: own character']
  Divine Intervention (2 Miracle dice):
    source: stratagem
    cp: 1
    for: adepta sororitas and character
    unit: ['gets back up: own character', 'gets back up with D3+2 wounds: own character']
  Divine Intervention (3 Miracle dice):
    source: stratagem
    cp: 1
    for: adepta sororitas and character
    unit: ['gets back up: own character', 'gets back up with D3+3 wounds: own character']
pack:
  name: Hallowed Martyrs
  points: 3
  enhancements:
    Mantle of Ophelia:
      points: 20
      for: canoness/palatine
      rules:
        Mantle of Ophelia:
          bearer: ['damage taken becomes 1: allocated']
    Through Suffering, Strength:
      points: 25
      for: adepta sororitas
      rules:
        Through Suffering, Strength:
          bearer: ['+1 attacks: melee', '+1 strength: melee', '+1 damage: melee', '+1 attacks: melee and non-attached and own below full', '+1 strength: melee and non-attached and own below full', '+1 damage: melee and non-attached and own below full', '+1 attacks: melee and attached and if it has lost a wound', '+1 strength: melee and attached and if it has lost a wound', '+1 damage: melee and attached and if it has lost a wound']
    Saintly Example: {points: 10, for: adepta sororitas}
    Chaplet of Sacrifice: {points: 25, for: adepta sororitas}
  digests: {The Blood of Martyrs: 429212c23c, Righteous Vengeance: c791b8047d, Divine Intervention: 81099c5dca, Suffering and Sacrifice: 56db749039, Sanctified Immolation: 983361a97a, Praise the Fallen: 06398463c6, Spirit of the Martyr: e681a2d280, Saintly Example: f59ed47823, 'Through Suffering, Strength': 1bd99255f7, Chaplet of Sacrifice: 9238f9bbee, Mantle of Ophelia: 6739c04dcd}
