# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Lord in Terminator Armour:
    faction: Chaos Space Marines
    points: 90
    keywords: [chaos, chaos lord, chaos lord in terminator armour, character, heretic astartes, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Combi-bolter, Exalted weapon]
    rules:
      Formidably Resilient: ['half damage taken: allocated']
    options:
    - replace: [Combi-bolter, Exalted weapon]
      with:
      - [Combi-weapon, Chainfist]
      - [Paired accursed weapons]
      - [Power fist, Combi-weapon]
    - replace: [Combi-bolter]
      with:
      - [Combi-weapon]
    - replace: [Exalted weapon]
      with:
      - [Chainfist]
      - [Power fist]
    can_lead: [Chaos Terminator Squad]
weapons:
  Chainfist: {range: melee, A: 5, WS: 3+, S: 8, AP: -2, D: 2, abilities: [anti-vehicle 3+]}
  Combi-bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Exalted weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2}
  Paired accursed weapons: {range: melee, A: 7, WS: 2+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Lord of Chaos: e2751fe333, Formidably Resilient: 9037dcd93f, (models): 24d85ef40d, (options): 359c4e4656, (attachments): 7728aca512}
