# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Intercessor Squad:
    faction: Adeptus Astartes
    points: 85
    keywords: [adeptus astartes, battleline, explosives, imperium, infantry, intercessor squad, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Intercessor
      count: 4
      weapons: [Bolt Pistol, Bolt Rifle, Knives and Fists]
    - name: Intercessor Sergeant
      weapons: [Bolt Pistol, Bolt Rifle, Knives and Fists]
    rules:
      Bolter Discipline: ['+1 to hit: ranged and if either unit is on an objective']
    sizes:
    - {models: [4, 1], points: 85}
    - {models: [9, 1], points: 170}
    options:
    - model: [Intercessor Sergeant]
      replace: [Knives and Fists]
      with:
      - [Chainsword]
      - [Power Fist]
      - [Power Weapon]
      - [Thunder hammer]
    - model: [Intercessor Sergeant]
      replace: [Bolt Rifle]
      with:
      - [Chainsword]
      - [Hand Flamer]
      - [Plasma pistol]
      - [Power Weapon]
    - model: [Intercessor]
      with:
      - [Grenade Launcher]
      per: 5
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Bolt Rifle:
    modes:
      focused fire: {range: 24, A: 1, BS: 3+, S: 6, AP: -1, D: 2, abilities: [heavy, rapid fire 1]}
      saturation: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 1]}
  Chainsword: {range: melee, A: 5, WS: 3+, S: 5, AP: -1, D: 1}
  Grenade Launcher:
    modes:
      frag: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
      krak: {range: 24, A: 1, BS: 3+, S: 10, AP: -2, D: 3, abilities: [rapid fire 1]}
  Hand Flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Knives and Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power Fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power Weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Thunder hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
    Astartes grenade launcher: {weapons: [Grenade Launcher]}
    Close combat weapon: {weapons: [Knives and Fists]}
