# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kataphron Destroyers:
    faction: Adeptus Mechanicus
    points: 105
    keywords: [adeptus mechanicus, cult mechanicus, destroyers, imperium, infantry, kataphron, kataphron destroyers]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 7+
    models:
    - name: Kataphron Destroyer
      count: 3
      abilities: [invulnerable 6+]
      weapons: [Heavy grav-cannon, Phosphor blaster, Close combat weapon]
    rules:
      Sentinel Directives: [overwatch hits 5+]
    sizes:
    - {models: [3], points: 105}
    - {models: [6], points: 210}
    options:
    - replace: [Heavy grav-cannon]
      with:
      - [Kataphron plasma culverin]
    - replace: [Phosphor blaster]
      with:
      - [Cognis flamer]
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 5, AP: 0, D: 1}
  Cognis flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Heavy grav-cannon: {range: 30, A: 4, BS: 4+, S: 6, AP: -1, D: 2, abilities: [anti-vehicle 2+]}
  Kataphron plasma culverin:
    modes:
      standard: {range: 36, A: 4, BS: 4+, S: 7, AP: -2, D: 1}
      supercharge: {range: 36, A: 4, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous]}
  Phosphor blaster: {range: 24, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [ignores cover, rapid fire 1]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Sentinel Directives: 169e001dda, (models): 93dc20e15f, (options): ccddcb40c5}
