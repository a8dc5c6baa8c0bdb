# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sword Brethren Squad:
    faction: Black Templars
    points: 105
    keywords: [adeptus astartes, black templars, grenades, imperium, infantry, sword brethren squad, tacticus]
    toughness: 4
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Sword Brother
      count: 4
      weapons: [Heavy bolt pistol, Astartes chainsword]
    sizes:
    - {models: [4], points: 105}
    - {models: [5], points: 130}
    - {models: [9], points: 235}
    - {models: [10], points: 260}
    options:
    - replace: [Heavy bolt pistol, Astartes chainsword]
      with:
      - [Twin lightning claws]
      per: 5
    - replace: [Heavy bolt pistol]
      with:
      - [Pyre pistol]
      up_to: 2
      per: 5
    - replace: [Heavy bolt pistol]
      with:
      - [Plasma pistol]
      per: 5
    - replace: [Astartes chainsword]
      with:
      - [Thunder hammer]
      per: 5
    - replace: [Astartes chainsword]
      with:
      - [Master-crafted power weapon]
weapons:
  Astartes chainsword: {range: melee, A: 6, WS: 2+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 3, WS: 2+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Pyre pistol: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
  Thunder hammer: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
  Twin lightning claws: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Exploit Their Cowardice: 43c30ff682, Attached Unit: 798506a205, (models): 778143d50f, (options): be717e6984}
