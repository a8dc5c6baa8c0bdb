# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Death Korps of Krieg:
    faction: Astra Militarum
    points: 70
    keywords: [astra militarum, battleline, death korps of krieg, grenades, imperium, infantry, platoon, regiment]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Death Korps Trooper
      count: 9
      weapons: [Lasgun, Close combat weapon]
    - name: Death Korps Watchmaster
      weapons: [Laspistol, Chainsword]
    rules:
      Grim Demeanour: ['+1 to hit: own below full', '+1 to wound: own below half']
    sizes:
    - {models: [9, 1], points: 70}
    - {models: [18, 2], points: 135}
    options:
    - model: [Death Korps Watchmaster]
      replace: [Laspistol]
      with:
      - [Plasma pistol]
      - [Bolt pistol]
    - model: [Death Korps Watchmaster]
      replace: [Laspistol, Chainsword]
      with:
      - [Close combat weapon, Boltgun]
      - [Power weapon, Plasma pistol]
      - [Bolt pistol, Power weapon]
    - model: [Death Korps Watchmaster]
      replace: [Chainsword]
      with:
      - [Power weapon]
    - model: [Death Korps Trooper]
      replace: [Lasgun]
      with:
      - [Meltagun]
      - [Flamer]
      - [Plasma gun]
      - [Grenade launcher]
      - [Long-las]
      limits:
      - {of: [Flamer, Grenade launcher, Long-las, Meltagun, Plasma gun], up_to: 1, per: 5}
      - {of: [Flamer], up_to: 1, per: 10}
      - {of: [Grenade launcher], up_to: 1, per: 10}
      - {of: [Long-las], up_to: 1, per: 10}
      - {of: [Meltagun], up_to: 1, per: 10}
      - {of: [Plasma gun], up_to: 1, per: 10}
    - model: [Death Korps Trooper]
      with:
      - {rules: {Death Korps Medi-pack: {source: wargear, unit: [revive D3 models]}}}
      per: 10
    two_leaders_from: 1
weapons:
  Boltgun: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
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
  Long-las: {range: 36, A: 1, BS: 4+, S: 4, AP: -2, D: 2, abilities: [heavy, precision]}
  Meltagun: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Vox-caster: {}
    Death Korps Medi-pack: {rules: {Death Korps Medi-pack: [revive D3 models]}}
  digests: {Grim Demeanour: b5e4131661, Death Korps Medi-pack: dded383ed1, Vox-caster: e7e58d5e95, (models): d5dc121ffe, (options): e97d62415a, (attachments): 04674e2d1c}
