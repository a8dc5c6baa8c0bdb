# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Lord with Jump Pack:
    faction: Chaos Space Marines
    points: 85
    keywords: [chaos, chaos lord, chaos lord with jump pack, character, fly, grenades, heretic astartes, infantry, jump pack]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Accursed weapon, Bolt Pistol]
    options:
    - replace: [Bolt Pistol, Accursed weapon]
      with:
      - [Twin lightning claws]
      - [Plasma pistol, Power fist]
    - replace: [Bolt Pistol]
      with:
      - [Plasma pistol]
    - replace: [Accursed weapon]
      with:
      - [Power fist]
    can_lead: [Raptors]
weapons:
  Accursed weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 1}
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Twin lightning claws: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Lord of Chaos: e2751fe333, Cruel Hunter: c955b8e16a, (models): b4313892c7, (options): 40c18f7fcc, (attachments): 053b531527}
