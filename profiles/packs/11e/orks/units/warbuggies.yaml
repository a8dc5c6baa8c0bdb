# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Warbuggies:
    faction: Orks
    points: 70
    keywords: [explosives, orks, speed freeks, vehicle, warbuggies]
    toughness: 7
    save: 4+
    wounds: 9
    leadership: 7+
    models:
    - name: Warbuggy
      weapons: [Mek Speshul]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
    sizes:
    - {models: [1], points: 70}
    - {models: [2], points: 130}
    options:
    - replace: [Mek Speshul]
      with:
      - [Rivet Kannon]
weapons:
  Mek Speshul:
    modes:
      aimed: {range: 24, A: 14, BS: 4+, S: 5, AP: -1, D: 1, abilities: [assault, sustained hits 1]}
      point blank: {range: 6, A: 2D6+2, S: 5, AP: -1, D: 1, abilities: [assault, torrent]}
  Rivet Kannon:
    modes:
      aimed: {range: 24, A: 6, BS: 4+, S: 7, AP: -2, D: 2, abilities: [anti-infantry 4+, assault]}
      point blank: {range: 6, A: D3+1, S: 7, AP: -2, D: 2, abilities: [anti-infantry 4+, assault, torrent]}
pack:
  faction_keywords: [Orks]
