# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sword Brethren Squad:
    faction: Black Templars
    points: 115
    keywords: [adeptus astartes, black templars, explosives, imperium, infantry, sword brethren squad, tacticus]
    toughness: 5
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Sword Brother
      count: 4
      weapons: [Heavy bolt pistol, Chainsword]
    sizes:
    - {models: [4], points: 115}
    - {models: [5], points: 140}
    - {models: [9], points: 250}
    - {models: [10], points: 275}
    options:
    - replace: [Heavy bolt pistol]
      with:
      - [Hand Flamer]
      up_to: 2
      per: 4
    - replace: [Chainsword]
      with:
      - [Master-crafted power weapon]
    - replace: [Chainsword]
      with:
      - [Thunder hammer]
      per: 4
    - replace: [Heavy bolt pistol]
      with:
      - [Plasma pistol]
      per: 4
    - replace: [Heavy bolt pistol, Chainsword]
      with:
      - [Twin lightning claws]
      per: 4
weapons:
  Chainsword: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
  Hand Flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 3, WS: 2+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Thunder hammer: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
  Twin lightning claws: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
    Pyre pistol: {weapons: [Hand Flamer]}
  surcharges: {from_copy: 3, later: 20}
