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
      abilities: [invulnerable 6+]
      weapons: [Mek Speshul, Extra Dakka, Spiked Ram]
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
  Extra Dakka: {range: 12, A: 4, BS: 5+, S: 5, AP: -1, D: 1, abilities: [assault, 'lethal hits: non-monster/vehicle', sustained hits 1]}
  Mek Speshul:
    modes:
      aimed: {range: 24, A: 14, BS: 4+, S: 5, AP: -1, D: 1, abilities: [assault, 'lethal hits: non-monster/vehicle', sustained hits 1]}
      point blank: {range: 6, A: 2D6+2, S: 5, AP: -1, D: 1, abilities: [assault, torrent]}
  Rivet Kannon:
    modes:
      aimed: {range: 24, A: 6, BS: 4+, S: 7, AP: -2, D: 2, abilities: [anti-infantry 4+, assault, 'devastating wounds: infantry']}
      point blank: {range: 6, A: D3+1, S: 7, AP: -2, D: 2, abilities: [anti-infantry 4+, assault, 'devastating wounds: infantry', torrent]}
  Spiked Ram: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 2, abilities: [cleave 1]}
pack:
  faction_keywords: [Orks]
