# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cadian Castellan:
    faction: Astra Militarum
    points: 55
    keywords: [astra militarum, cadian castellan, character, grenades, imperium, infantry, officer]
    toughness: 3
    save: 5+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Chainsword, Laspistol]
    rules:
      Senior Officer:
        leading: ['sustained hits 1: ranged']
    options:
    - replace: [Laspistol]
      with:
      - [Bolt pistol]
      - [Plasma pistol]
    - replace: [Chainsword]
      with:
      - [Power weapon]
      - [Close combat weapon, Boltgun]
      - [Power fist]
    can_lead: [Cadian Shock Troops, Kasrkin]
weapons:
  Boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 5, WS: 3+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Laspistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  digests: {Senior Officer: 2032e4dbf5, Get Back in the Fight: ee85c0e149, Orders: 5441308af5, (models): 193a12b093, (options): 2d10fee7d7, (attachments): fad8530a20}
