# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Blightlord Terminators:
    faction: Death Guard
    points: 115
    keywords: [blightlord terminators, chaos, death guard, infantry, nurgle, terminator]
    toughness: 7
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Blightlord Terminator
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Combi-bolter, Bubotic blade]
    - name: Blightlord Champion
      abilities: [invulnerable 4+]
      weapons: [Combi-bolter, Bubotic blade]
    rules:
      Blistering Fusillade: ['+1 strength: ranged and led/own models 4+ and within 3', '+1 ap: ranged and led/own models 4+ and within 3', '+1 strength: ranged and led/own models 4+ and non-within 3 and if the target is afflicted', '+1 ap: ranged and led/own models 4+ and non-within 3 and if the target is afflicted', '+1 strength: ranged and non-led/own models 4+ and own below full and if the target is afflicted and the unit began with 5 or more models', '+1 ap: ranged and non-led/own models 4+ and own below full and if the target is afflicted and the unit began with 5 or more models']
    sizes:
    - {models: [2, 1], points: 115}
    - {models: [4, 1], points: 185}
    - {models: [9, 1], points: 370}
    options:
    - model: [Blightlord Terminator]
      replace: [Combi-bolter]
      with:
      - [Plague spewer]
      per: 5
    - model: [Blightlord Terminator]
      replace: [Combi-bolter]
      with:
      - [Reaper autocannon]
      per: 5
    - model: [Blightlord Terminator]
      replace: [Combi-bolter]
      with:
      - [Blight launcher]
      per: 5
    - model: [Blightlord Terminator]
      replace: [Combi-bolter, Bubotic blade]
      with:
      - [Flail of corruption]
      per: 5
    - replace: [Combi-bolter]
      with:
      - [Combi-weapon]
      up_to: 3
      per: 5
weapons:
  Blight launcher: {range: 24, A: D3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [blast, lethal hits]}
  Bubotic blade: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Flail of corruption: {range: melee, A: 6, WS: 3+, S: 5, AP: -1, D: 2, abilities: [lethal hits]}
  Plague spewer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [anti-infantry 2+, ignores cover, torrent]}
  Reaper autocannon: {range: 36, A: 4, BS: 3+, S: 7, AP: -1, D: 1, abilities: [devastating wounds, sustained hits 1]}
pack:
  faction_keywords: [Death Guard]
  surcharges: {from_copy: 3, later: 30}
  digests: {Blistering Fusillade: 26131668b1, (models): f3084fc01a, (options): b4ccf20109}
