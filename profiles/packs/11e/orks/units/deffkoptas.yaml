# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deffkoptas:
    faction: Orks
    points: 85
    keywords: [deffkoptas, explosives, fly, mounted, orks, speed freeks]
    toughness: 6
    save: 4+
    wounds: 4
    leadership: 7+
    models:
    - name: Deffkopta
      count: 3
      abilities: [invulnerable 6+]
      weapons: [Choppas, Rokkit launcha, Slugga, Spinnin’ blades]
    rules:
      Deff from Above: ['+1 to hit: ranged and if it has just arrived']
    sizes:
    - {models: [3], points: 85}
    - {models: [6], points: 170}
    options:
    - replace: [Rokkit launcha]
      with:
      - [Kustom mega-blasta]
      per: 3
weapons:
  Choppas: {range: melee, A: 3, WS: 4+, S: 5, AP: -1, D: 1}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [hazardous, lethal hits]}
  Rokkit launcha:
    modes:
      blasta: {range: 24, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: [blast 2]}
      busta: {range: 24, A: 2, BS: 5+, S: 10, AP: -2, D: 3, abilities: [lethal hits]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol, 'lethal hits: non-monster/vehicle']}
  Spinnin’ blades: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [cleave 1, hazardous]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 10}
