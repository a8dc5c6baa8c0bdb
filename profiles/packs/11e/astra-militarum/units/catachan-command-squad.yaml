# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Catachan Command Squad:
    faction: Astra Militarum
    points: 60
    keywords: [astra militarum, catachan, catachan command squad, command squad, grenades, imperium, infantry, platoon]
    toughness: 3
    save: 5+
    leadership: 7+
    models:
    - name: Veteran Guardsman
      count: 4
      wounds: 1
      weapons: [Close combat weapon, Laspistol, Lasgun]
    - name: Catachan Commander
      wounds: 3
      keywords: [character, officer]
      weapons: [Laspistol, Close combat weapon]
    rules:
      Gung-ho Command: ['assault: ranged and own unit officer']
    options:
    - model: [Catachan Commander]
      replace: [Laspistol]
      with:
      - [Plasma pistol]
      - [Bolt pistol]
    - model: [Catachan Commander]
      with:
      - [Power weapon]
      - [Chainsword]
      - [Boltgun]
      - [Power fist]
    - model: [Veteran Guardsman]
      replace: [Lasgun]
      with:
      - [Grenade launcher]
      - [Sniper rifle]
      - [Meltagun]
      - [Flamer]
      - [Heavy flamer]
      - [Plasma gun]
      limits:
      - {of: [Flamer], up_to: 1}
      - {of: [Grenade launcher], up_to: 1}
      - {of: [Heavy flamer], up_to: 1}
      - {of: [Meltagun], up_to: 1}
      - {of: [Plasma gun], up_to: 1}
      - {of: [Sniper rifle], up_to: 1}
    - model: [Veteran Guardsman]
      with:
      - {rules: {Medi-pack: {source: wargear, unit: [revive D3 models]}}}
      up_to: 1
    can_lead: [Catachan Jungle Fighters]
weapons:
  Boltgun: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 4+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Lasgun: {range: 24, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1]}
  Laspistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Meltagun: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 4+, S: 6, AP: -2, D: 2}
  Power weapon: {range: melee, A: 3, WS: 4+, S: 4, AP: -2, D: 1}
  Sniper rifle: {range: 36, A: 1, BS: 4+, S: 4, AP: -2, D: 2, abilities: [heavy, precision]}
pack:
  faction_keywords: [Astra Militarum]
  wargear:
    Regimental standard: {}
    Medi-pack: {rules: {Medi-pack: [revive D3 models]}}
    Master vox: {}
  digests: {Gung-ho Command: 8b8811d4d7, Orders: 77f18f38a1, Master Vox: f01369baf6, Medi-pack: 955faad499, Regimental Standard: 07894578e2, (models): 455a2057fe, (options): 9c7f9c7730, (attachments): 2d3d48ec4c}
