# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Castellan:
    faction: Black Templars
    points: 75
    keywords: [adeptus astartes, black templars, castellan, character, explosives, imperium, infantry, lieutenant, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Master-crafted power weapon, Combi-weapon]
    rules:
      Vehement Aggression:
        unit: ['reroll hits of 1: melee', 'reroll wounds of 1: melee and if it passes its test']
    options:
    - replace: [Combi-weapon]
      with:
      - [Heavy Bolt Pistol]
    - replace: [Master-crafted power weapon]
      with:
      - [Chainsword]
    can_support: [Assault Intercessor Squad, Crusader Squad, Intercessor Squad, Sword Brethren Squad, Bladeguard Veteran Squad, Company Heroes, Infernus Squad, Sternguard Veteran Squad]
weapons:
  Chainsword: {range: melee, A: 7, WS: 2+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
  Combi-weapon:
    modes:
      damnatus: {range: 12, A: 1, BS: 2+, S: 9, AP: -3, D: D3+2, abilities: [melta 2]}
      infernus: {range: 12, A: 3, S: 4, AP: 0, D: 1, abilities: [blast 1, torrent]}
      purgatus: {range: 24, A: 2, BS: 2+, S: 7, AP: -2, D: 2}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
