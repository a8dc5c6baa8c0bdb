# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Prosecutor Squad:
    faction: Adeptus Custodes
    points: 45
    keywords: [adeptus custodes, anathema psykana, imperium, infantry, prosecutor squad, prosecutors]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 6+
    models:
    - name: Prosecutor
      count: 4
      weapons: [Boltgun, Gun Stock]
    rules:
      Daughters of the Abyss: ['feel no pain 3+: psychic']
      Psychic Null:
        friendly: ['feel no pain 5+: psychic and own unit adeptus custodes']
    sizes:
    - {models: [4], points: 45}
    - {models: [5], points: 50}
    - {models: [9], points: 80}
    - {models: [10], points: 90}
weapons:
  Boltgun: {range: 24, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [anti-psyker 4+, assault, rapid fire 1]}
  Gun Stock: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Custodes, Anathema Psykana]
  aliases: [Prosecutors]
  without: [Martial Ka'tah, Aegis of the Emperor]
  wargear:
    Close combat weapon: {weapons: [Gun Stock]}
