# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Deffkoptas:
    faction: Orks
    points: 80
    keywords: [deffkoptas, fly, grenades, orks, speed freeks, vehicle]
    toughness: 6
    save: 4+
    wounds: 4
    leadership: 7+
    models:
    - name: Deffkopta
      count: 3
      abilities: [invulnerable 6+]
      weapons: [Kopta rokkits, Slugga, Spinnin’ blades]
    rules:
      Deff from Above: ['1 mortal wound on 4+ per model: if used']
    sizes:
    - {models: [3], points: 80}
    - {models: [6], points: 160}
    options:
    - replace: [Kopta rokkits]
      with:
      - [Kustom mega-blasta]
      per: 3
weapons:
  Kopta rokkits: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [twin-linked, blast]}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: D6, abilities: [hazardous]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Spinnin’ blades: {range: melee, A: 6, WS: 3+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Orks]
  digests: {Deff from Above: 97ae39631b, (models): 0ea0b616b7, (options): 44a10f5445}
