# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Witchseeker Squad:
    faction: Adeptus Custodes
    points: 55
    keywords: [adeptus custodes, anathema psykana, imperium, infantry, witchseeker squad, witchseekers]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 6+
    models:
    - name: Witchseeker
      count: 4
      weapons: [Flamer, Gun Stock]
    rules:
      Daughters of the Abyss: ['feel no pain 3+: psychic']
      Psychic Null:
        friendly: ['feel no pain 5+: psychic and own unit adeptus custodes']
    sizes:
    - {models: [4], points: 55}
    - {models: [5], points: 60}
    - {models: [9], points: 100}
    - {models: [10], points: 110}
weapons:
  Flamer: {range: 12, A: 3, S: 4, AP: -1, D: 1, abilities: [anti-psyker 4+, assault, blast 1, torrent]}
  Gun Stock: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Custodes, Anathema Psykana]
  aliases: [Witchseekers]
  without: [Martial Ka'tah, Aegis of the Emperor]
  wargear:
    Close combat weapon: {weapons: [Gun Stock]}
    Witchseeker flamer: {weapons: [Flamer]}
