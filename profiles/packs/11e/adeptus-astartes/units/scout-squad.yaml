# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Scout Squad:
    faction: Adeptus Astartes
    points: 65
    keywords: [adeptus astartes, explosives, imperium, infantry, scout squad, smoke]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 6+
    models:
    - name: Scout
      count: 4
      weapons: [Boltgun, Bolt Pistol, Combat knife]
    - name: Scout Sergeant
      weapons: [Boltgun, Bolt Pistol, Combat knife]
    sizes:
    - {models: [4, 1], points: 65}
    - {models: [9, 1], points: 120}
    options:
    - replace: [Boltgun]
      with:
      - [Shotgun]
    - model: [Scout Sergeant]
      replace: [Combat knife]
      with:
      - [Chainsword]
    - model: [Scout]
      replace: [Boltgun]
      with:
      - [Sniper Rifle]
      per: 5
    - model: [Scout]
      replace: [Boltgun]
      with:
      - [Heavy bolter]
      - [Missile launcher]
      per: 5
weapons:
  Boltgun: {range: 24, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 1]}
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Combat knife: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, rapid fire 2, sustained hits 1]}
  Missile launcher:
    modes:
      frag: {range: 48, A: 4, BS: 4+, S: 4, AP: -1, D: 1, abilities: [blast 1, heavy]}
      krak: {range: 48, A: 1, BS: 4+, S: 10, AP: -2, D: D3+3}
  Shotgun: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, blast 1]}
  Sniper Rifle: {range: 36, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [heavy, precision]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
    Astartes shotgun: {weapons: [Shotgun]}
    Scout sniper rifle: {weapons: [Sniper Rifle]}
