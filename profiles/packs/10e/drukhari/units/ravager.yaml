# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ravager:
    faction: Drukhari
    points: 110
    keywords: [aeldari, drukhari, fly, kabal, ravager, vehicle]
    toughness: 9
    save: 4+
    wounds: 11
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Bladevanes, 3x Dark lance]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Agonising Suppression:
        enemy: [-1 to hit]
      Eradicate the Foe:
        bearer: ['reroll hits: non-enemy below full']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Dark lance]
      with:
      - [Disintegrator cannon]
    - replace: [Dark lance]
      with:
      - [Disintegrator cannon]
    - replace: [Dark lance]
      with:
      - [Disintegrator cannon]
weapons:
  Bladevanes: {range: melee, A: 3, WS: 4+, S: 6, AP: -1, D: 1}
  Dark lance: {range: 36, A: 1, BS: 3+, S: 12, AP: -3, D: D6+2}
  Disintegrator cannon: {range: 36, A: 3, BS: 3+, S: 6, AP: -3, D: 2}
pack:
  faction_keywords: [Drukhari]
  digests: {Agonising Suppression: cff16702e4, Eradicate the Foe: 07fa5cd8e1, Damaged: 6fe1f3f593, (models): be3f3696a1, (options): 8b825a7836}
