# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sternguard Veteran Squad:
    faction: Adeptus Astartes
    points: 100
    keywords: [adeptus astartes, grenades, imperium, infantry, sternguard veteran squad, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Sternguard Veteran
      count: 4
      weapons: [Artificer Firearm, Sternguard bolt pistol, Ceramite Fists]
    - name: Sternguard Veteran Sergeant
      weapons: [Artificer Firearm, Sternguard bolt pistol, Ceramite Fists]
    rules:
      Veteran Marksmen: ['reroll hits of 1: ranged']
    sizes:
    - {models: [4, 1], points: 100}
    - {models: [9, 1], points: 200}
    options:
    - model: [Sternguard Veteran Sergeant]
      with:
      - [Power weapon]
      - [Astartes chainsword]
      - [Power fist]
    - model: [Sternguard Veteran]
      replace: [Artificer Firearm]
      with:
      - [Pyrecannon]
      - [Sternguard heavy bolter]
      per: 5
      limits:
      - {of: [Pyrecannon, Sternguard heavy bolter], up_to: 1, per: 5}
weapons:
  Artificer Firearm:
    modes:
      damnatus: {range: 12, A: 1, BS: 3+, S: 9, AP: -3, D: D3+2, abilities: [assault, melta 2]}
      infernus: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 2]}
      purgatus: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 2, abilities: [assault, rapid fire 1]}
  Astartes chainsword: {range: melee, A: 6, WS: 3+, S: 5, AP: -1, D: 1}
  Ceramite Fists: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Power fist: {range: melee, A: 4, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1}
  Pyrecannon: {range: 12, A: 4, S: 6, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Sternguard bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Sternguard bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, devastating wounds, heavy, rapid fire 1]}
  Sternguard heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [heavy, rapid fire 2, sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Bolt Pistol: {weapons: [Sternguard bolt pistol]}
    Chainsword: {weapons: [Astartes chainsword]}
    Heavy Bolter: {weapons: [Sternguard heavy bolter]}
