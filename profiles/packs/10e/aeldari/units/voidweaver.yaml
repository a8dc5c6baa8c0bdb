# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Voidweaver:
    faction: Aeldari
    points: 125
    keywords: [aeldari, fly, harlequins, vehicle, voidweaver]
    toughness: 6
    save: 4+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Voidweaver haywire cannon, Close combat weapon, 2x Shuriken cannon]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Stealth:
        bearer: [stealth]
      Polychromatic Camouflage: [lone operative 18]
    options:
    - replace: [Voidweaver haywire cannon]
      with:
      - [Prismatic cannon]
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 3, AP: 0, D: 1}
  Prismatic cannon:
    modes:
      focused lances: {range: 24, A: 2, BS: 3+, S: 12, AP: -3, D: 4}
      dispersed pulse: {range: 24, A: 2D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Voidweaver haywire cannon: {range: 24, A: 3, BS: 3+, S: 4, AP: -1, D: 3, abilities: [anti-vehicle 4+, devastating wounds]}
pack:
  faction_keywords: [Harlequins]
  digests: {Polychromatic Camouflage: abf802bedf, (models): 0b8e617123, (options): 2b53eb821c}
