# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Captain in Terminator Armour:
    faction: Adeptus Astartes
    points: 95
    keywords: [adeptus astartes, captain, captain in terminator armour, character, imperium, infantry, terminator]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Relic weapon]
    rules:
      Unstoppable Valour:
        unit: [reroll charge]
    options:
    - replace: [Relic weapon]
      with:
      - [Relic fist]
    - replace: [Storm bolter]
      with:
      - [Combi-weapon]
    can_lead: [Terminator Assault Squad, Terminator Squad, Deathwing Terminator Squad, Deathwing Knights, Deathwatch Terminator Squad]
weapons:
  Combi-weapon: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Relic fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Relic weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Rites of Battle: e2751fe333, Unstoppable Valour: 2e7ad9eb9f, (models): 8007409cff, (options): 15854abf07, (attachments): 62f2e1e93b}
