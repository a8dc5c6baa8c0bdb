# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sternguard Veteran Squad:
    faction: Adeptus Astartes
    points: 105
    keywords: [adeptus astartes, deathwing, explosives, imperium, infantry, sternguard veteran squad, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Sternguard Veteran
      count: 4
      weapons: [Artificer Firearm, Bolt Pistol, Ceramite Fists]
    - name: Sternguard Veteran Sergeant
      weapons: [Artificer Firearm, Bolt Pistol, Chainsword]
    rules:
      Veteran Marksmen: ['reroll hits of 1: ranged']
    sizes:
    - {models: [4, 1], points: 105}
    - {models: [9, 1], points: 210}
    options:
    - model: [Sternguard Veteran Sergeant]
      replace: [Chainsword]
      with:
      - [Power fist]
      - [Power weapon]
    - model: [Sternguard Veteran]
      replace: [Artificer Firearm]
      with:
      - [Heavy Bolter]
      - [Pyrecannon]
      per: 5
weapons:
  Artificer Firearm:
    modes:
      damnatus: {range: 12, A: 1, BS: 3+, S: 9, AP: -3, D: D3+2, abilities: [assault, melta 2]}
      infernus: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 2]}
      purgatus: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 2, abilities: [assault, rapid fire 1]}
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Ceramite Fists: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Chainsword: {range: melee, A: 6, WS: 3+, S: 5, AP: -1, D: 1}
  Heavy Bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [heavy, rapid fire 2, sustained hits 1]}
  Power fist: {range: melee, A: 4, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1}
  Pyrecannon: {range: 12, A: 4, S: 6, AP: -1, D: 1, abilities: [blast 2, torrent]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Combi-weapon: {weapons: [Artificer Firearm]}
    Astartes chainsword: {weapons: [Chainsword]}
    Sternguard bolt pistol: {weapons: [Bolt Pistol]}
    Sternguard bolt rifle: {weapons: [Artificer Firearm]}
    Sternguard heavy bolter: {weapons: [Heavy Bolter]}
  surcharges: {from_copy: 3, later: 15}
