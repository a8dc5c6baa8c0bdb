# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tempestus Scions:
    faction: Astra Militarum
    points: 75
    keywords: [astra militarum, grenades, imperium, infantry, militarum tempestus, regiment, tempestus scions]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Tempestus Scion
      count: 4
      weapons: [Hot-shot lasgun, Close combat weapon]
    - name: Tempestor
      weapons: [Hot-shot laspistol, Chainsword]
    rules:
      Storm Troopers: [reroll wounds of 1, 'reroll wounds: if the target is on an objective']
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 150}
    options:
    - model: [Tempestor]
      replace: [Hot-shot laspistol]
      with:
      - [Bolt pistol]
      - [Plasma pistol]
    - model: [Tempestor]
      replace: [Chainsword]
      with:
      - [Power fist]
      - [Power weapon]
    - model: [Tempestus Scion]
      replace: [Hot-shot lasgun]
      with:
      - [Hot-shot laspistol]
      up_to: 1
    - model: [Tempestus Scion]
      replace: [Hot-shot lasgun]
      with:
      - [Flamer]
      - [Grenade launcher]
      - [Hot-shot volley gun]
      - [Meltagun]
      - [Plasma gun]
      up_to: 2
      per: 5
      limits:
      - {of: [Flamer], up_to: 1, per: 5}
      - {of: [Grenade launcher], up_to: 1, per: 5}
      - {of: [Hot-shot volley gun], up_to: 1, per: 5}
      - {of: [Meltagun], up_to: 1, per: 5}
      - {of: [Plasma gun], up_to: 1, per: 5}
    two_leaders_from: 1
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Hot-shot lasgun: {range: 24, A: 1, BS: 3+, S: 3, AP: -1, D: 1, abilities: [rapid fire 1]}
  Hot-shot laspistol: {range: 12, A: 1, BS: 3+, S: 3, AP: -1, D: 1, abilities: [pistol]}
  Hot-shot volley gun: {range: 30, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 2]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 4+, S: 6, AP: -2, D: 2}
  Power weapon: {range: melee, A: 3, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Vox-caster: {}
  surcharges: {from_copy: 3, later: 10}
  digests: {Storm Troopers: 9f96348925, Vox-caster: e7e58d5e95, (models): 902f903c90, (options): 38a89db0e8, (attachments): 04674e2d1c}
