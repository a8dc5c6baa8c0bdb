# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Cadian Shock Troops:
    faction: Astra Militarum
    points: 65
    keywords: [astra militarum, battleline, cadian shock troops, grenades, imperium, infantry, platoon, regiment]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Shock Trooper
      count: 9
      weapons: [Lasgun, Close combat weapon]
    - name: Shock Trooper Sergeant
      weapons: [Laspistol, Chainsword]
    sizes:
    - {models: [9, 1], points: 65}
    - {models: [18, 2], points: 120}
    options:
    - model: [Shock Trooper Sergeant]
      replace: [Laspistol]
      with:
      - [Bolt pistol]
    - model: [Shock Trooper Sergeant]
      replace: [Laspistol, Chainsword]
      with:
      - [Sergeant’s autogun, Close combat weapon]
    - model: [Shock Trooper]
      replace: [Lasgun]
      with:
      - [Flamer]
      - [Grenade launcher]
      - [Plasma gun]
      - [Meltagun]
      limits:
      - {of: [Flamer, Grenade launcher, Meltagun, Plasma gun], up_to: 1, per: 5}
      - {of: [Flamer], up_to: 1, per: 10}
      - {of: [Grenade launcher], up_to: 1, per: 10}
      - {of: [Meltagun], up_to: 1, per: 10}
      - {of: [Plasma gun], up_to: 1, per: 10}
    two_leaders_from: 1
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 4+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Lasgun: {range: 24, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1]}
  Laspistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Meltagun: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Sergeant’s autogun: {range: 24, A: 2, BS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Vox-caster: {}
  digests: {Shock Troops: 3e9bcafd2e, Vox-caster: e7e58d5e95, (models): 76110a9d9a, (options): 2d7f56c211, (attachments): 04674e2d1c}
