# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Legionaries:
    faction: Chaos Space Marines
    points: 95
    keywords: [battleline, chaos, grenades, heretic astartes, infantry, legionaries]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Legionary
      count: 4
      weapons: [Boltgun, Close combat weapon, Bolt pistol]
    - name: Aspiring Champion
      weapons: [Boltgun, Close combat weapon, Bolt pistol]
    rules:
      Veterans of the Long War: ['reroll wounds of 1: melee', 'reroll wounds: melee and if the target is on an objective']
    sizes:
    - {models: [4, 1], points: 95}
    - {models: [9, 1], points: 180}
    options:
    - model: [Legionary]
      replace: [Boltgun]
      with:
      - [Plasma pistol, Astartes chainsword]
      - [Flamer]
      - [Havoc autocannon]
      - [Heavy bolter]
      - [Lascannon]
      - [Meltagun]
      - [Missile launcher]
      - [Plasma gun]
      - [Reaper chaincannon]
      per: 5
      limits:
      - {of: [Plasma pistol], up_to: 1}
      - {of: [Flamer], up_to: 1}
      - {of: [Havoc autocannon], up_to: 1}
      - {of: [Heavy bolter], up_to: 1}
      - {of: [Lascannon], up_to: 1}
      - {of: [Meltagun], up_to: 1}
      - {of: [Missile launcher], up_to: 1}
      - {of: [Plasma gun], up_to: 1}
      - {of: [Reaper chaincannon], up_to: 1}
    - model: [Legionary]
      replace: [Boltgun]
      with:
      - [Balefire tome]
      up_to: 1
    - model: [Legionary]
      replace: [Boltgun]
      with:
      - [Heavy melee weapon]
      up_to: 1
    - model: [Legionary]
      replace: [Boltgun]
      with:
      - [Astartes chainsword]
    - model: [Aspiring Champion]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
      - [Accursed weapon]
      - [Astartes chainsword]
      - [Heavy melee weapon]
      limits:
      - {of: [Plasma pistol], up_to: 1}
    - model: [Aspiring Champion]
      replace: [Boltgun]
      with:
      - [Plasma pistol]
      - [Accursed weapon]
      - [Astartes chainsword]
      - [Heavy melee weapon]
      limits:
      - {of: [Plasma pistol], up_to: 1}
weapons:
  Accursed weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Balefire tome: {range: 18, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [psychic]}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Havoc autocannon: {range: 48, A: 2, BS: 4+, S: 9, AP: -1, D: 3}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, sustained hits 1]}
  Heavy melee weapon: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1, abilities: [heavy]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 4+, S: 9, AP: -2, D: D6, abilities: [heavy]}
      frag: {range: 48, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast, heavy]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Reaper chaincannon: {range: 24, A: 8, BS: 4+, S: 5, AP: 0, D: 1, abilities: [heavy]}
pack:
  faction_keywords: [Heretic Astartes]
  wargear:
    Chaos icon: {}
  digests: {Veterans of the Long War: f87909c0e0, Chaos Icon: db410b55d8, (models): 996f714b7a, (options): bdc5098bb5}
