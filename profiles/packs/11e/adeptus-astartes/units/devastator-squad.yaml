# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Devastator Squad:
    faction: Adeptus Astartes
    played_as: Desolation Squad
    points: 120
    keywords: [adeptus astartes, devastator squad, grenades, imperium, infantry]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Devastator
      count: 4
      weapons: [Close combat weapon, Bolt pistol, Boltgun]
    - name: Devastator Sergeant
      weapons: [Bolt pistol, Boltgun, Close combat weapon]
    rules:
      Signum: ['ignores cover: ranged and stationary']
      Armorium Cherub: ['change one hit to 6: if used']
    sizes:
    - {models: [4, 1], points: 120}
    - {models: [9, 1], points: 200}
    options:
    - model: [Devastator Sergeant]
      replace: [Bolt pistol, Boltgun]
      with:
      - [Astartes chainsword, Bolt pistol]
      - [Astartes chainsword, Boltgun]
      - [Astartes chainsword, Combi-weapon]
      - [Astartes chainsword, Grav-pistol]
      - [Astartes chainsword, Plasma pistol]
      - [Astartes chainsword, Power fist]
      - [Astartes chainsword, Power weapon]
      - [Astartes chainsword, Thunder hammer]
      - [Bolt pistol, Combi-weapon]
      - [Bolt pistol, Power fist]
      - [Bolt pistol, Power weapon]
      - [Bolt pistol, Thunder hammer]
      - [Boltgun, Grav-pistol]
      - [Boltgun, Plasma pistol]
      - [Boltgun, Power fist]
      - [Boltgun, Power weapon]
      - [Boltgun, Thunder hammer]
      - [Combi-weapon, Grav-pistol]
      - [Combi-weapon, Plasma pistol]
      - [Combi-weapon, Power fist]
      - [Combi-weapon, Power weapon]
      - [Combi-weapon, Thunder hammer]
      - [Grav-pistol, Power fist]
      - [Grav-pistol, Power weapon]
      - [Grav-pistol, Thunder hammer]
      - [Plasma pistol, Power fist]
      - [Plasma pistol, Power weapon]
      - [Plasma pistol, Thunder hammer]
      - [Power fist, Power weapon]
      - [Power fist, Thunder hammer]
      - [Power weapon, Thunder hammer]
    - model: [Devastator]
      replace: [Boltgun]
      with:
      - [Grav-cannon]
      - [Heavy bolter]
      - [Lascannon]
      - [Missile launcher]
      - [Multi-melta]
      - [Plasma cannon]
      up_to: 4
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Grav-cannon: {range: 24, A: 3, BS: 4+, S: 6, AP: -1, D: 3, abilities: [anti-vehicle 2+, heavy]}
  Grav-pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 2, abilities: [anti-vehicle 2+, pistol]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1, abilities: [heavy]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 4+, S: 9, AP: -2, D: D6, abilities: [heavy]}
      frag: {range: 48, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast, heavy]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [heavy, melta 2]}
  Plasma cannon:
    modes:
      standard: {range: 36, A: D3, BS: 4+, S: 7, AP: -2, D: 1, abilities: [blast, heavy]}
      supercharge: {range: 36, A: D3, BS: 4+, S: 8, AP: -3, D: 2, abilities: [blast, hazardous, heavy]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 2, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1}
  Thunder hammer: {range: melee, A: 2, WS: 4+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes]
