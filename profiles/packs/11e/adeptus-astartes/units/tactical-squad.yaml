# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tactical Squad:
    faction: Adeptus Astartes
    played_as: Intercessor Squad
    points: 140
    keywords: [adeptus astartes, battleline, grenades, imperium, infantry, tactical squad]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Tactical Marine
      count: 9
      weapons: [Boltgun, Bolt pistol, Close combat weapon]
    - name: Tactical Sergeant
      weapons: [Bolt pistol, Boltgun, Close combat weapon]
    options:
    - model: [Tactical Sergeant]
      replace: [Bolt pistol, Boltgun]
      with:
      - [Astartes chainsword, Bolt pistol]
      - [Astartes chainsword, Boltgun]
      - [Astartes chainsword, Combi-weapon]
      - [Astartes chainsword, Grav-pistol]
      - [Astartes chainsword, Plasma pistol]
      - [Astartes chainsword, Storm bolter]
      - [Astartes chainsword, Power fist]
      - [Astartes chainsword, Power weapon]
      - [Astartes chainsword, Thunder hammer]
      - [Bolt pistol, Combi-weapon]
      - [Bolt pistol, Storm bolter]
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
      - [Grav-pistol, Storm bolter]
      - [Grav-pistol, Power fist]
      - [Grav-pistol, Power weapon]
      - [Grav-pistol, Thunder hammer]
      - [Plasma pistol, Storm bolter]
      - [Plasma pistol, Power fist]
      - [Plasma pistol, Power weapon]
      - [Plasma pistol, Thunder hammer]
      - [Storm bolter, Power fist]
      - [Storm bolter, Power weapon]
      - [Storm bolter, Thunder hammer]
      - [Power fist, Power weapon]
      - [Power fist, Thunder hammer]
      - [Power weapon, Thunder hammer]
      - [Twin lightning claws]
    - model: [Tactical Marine]
      replace: [Boltgun]
      with:
      - [Flamer]
      - [Grav-gun]
      - [Meltagun]
      - [Plasma gun]
      up_to: 1
    - model: [Tactical Marine]
      replace: [Boltgun]
      with:
      - [Flamer]
      - [Heavy bolter]
      - [Grav-cannon]
      - [Grav-gun]
      - [Lascannon]
      - [Meltagun]
      - [Missile launcher]
      - [Multi-melta]
      - [Plasma cannon]
      - [Plasma gun]
      up_to: 1
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Grav-cannon: {range: 24, A: 3, BS: 4+, S: 6, AP: -1, D: 3, abilities: [anti-vehicle 2+, heavy]}
  Grav-gun: {range: 18, A: 2, BS: 3+, S: 5, AP: -1, D: 2, abilities: [anti-vehicle 2+]}
  Grav-pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 2, abilities: [anti-vehicle 2+, pistol]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1, abilities: [heavy]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 4+, S: 9, AP: -2, D: D6, abilities: [heavy]}
      frag: {range: 48, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast, heavy]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [heavy, melta 2]}
  Plasma cannon:
    modes:
      standard: {range: 36, A: D3, BS: 4+, S: 7, AP: -2, D: 1, abilities: [blast, heavy]}
      supercharge: {range: 36, A: D3, BS: 4+, S: 8, AP: -3, D: 2, abilities: [blast, hazardous, heavy]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 2, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Thunder hammer: {range: melee, A: 2, WS: 4+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
  Twin lightning claws: {range: melee, A: 4, WS: 3+, S: 4, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
