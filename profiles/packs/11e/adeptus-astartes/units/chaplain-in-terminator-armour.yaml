# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaplain in Terminator Armour:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, chaplain, chaplain in terminator armour, character, deathwing, imperium, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 5
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Crozius Arcanum, Storm Bolter]
    rules:
      Litany of Hate:
        unit: ['lance: melee']
      Zealous Fortitude:
        unit: ['feel no pain 4+: mortal wounds']
    options:
    - replace: [Storm Bolter]
      with:
      - {rules: {Relic Shield: {source: wargear, bearer: [+1 wounds]}}}
    can_lead: [Deathwatch Terminator Squad, Deathwing Knights, Deathwing Terminator Squad, Terminator Assault Squad, Terminator Squad, Wolf Guard Terminators]
weapons:
  Crozius Arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2, abilities: [cleave 1]}
  Storm Bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Relic Shield: {rules: {Relic Shield: {bearer: [+1 wounds]}}}
