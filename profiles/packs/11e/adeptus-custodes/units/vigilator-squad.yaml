# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Vigilator Squad:
    faction: Adeptus Custodes
    points: 50
    keywords: [adeptus custodes, anathema psykana, imperium, infantry, vigilator squad, vigilators]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 6+
    models:
    - name: Vigilator
      count: 4
      weapons: [Executioner greatblade]
    rules:
      Deft Parry: ['-1 to be hit: melee']
      Daughters of the Abyss: ['feel no pain 3+: psychic']
      Psychic Null:
        friendly: ['feel no pain 5+: psychic and own unit adeptus custodes']
    sizes:
    - {models: [4], points: 50}
    - {models: [5], points: 55}
    - {models: [9], points: 90}
    - {models: [10], points: 100}
weapons:
  Executioner greatblade: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2, abilities: [anti-psyker 5+, 'devastating wounds: psyker']}
pack:
  faction_keywords: [Adeptus Custodes, Anathema Psykana]
  aliases: [Vigilators]
  without: [Martial Ka'tah, Aegis of the Emperor]
