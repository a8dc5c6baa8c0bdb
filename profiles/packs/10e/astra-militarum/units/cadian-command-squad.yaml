# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Cadian Command Squad:
    faction: Astra Militarum
    points: 65
    keywords: [astra militarum, cadian, cadian command squad, character, command squad, grenades, imperium, infantry, officer, platoon]
    toughness: 3
    save: 5+
    leadership: 7+
    models:
    - name: Cadian Veteran Guardsman
      count: 2
      wounds: 1
      weapons: [Lasgun, Close combat weapon]
    - name: Cadian Veteran Guardsman
      wounds: 1
      weapons: [Lasgun, Close combat weapon]
      rules:
        Medi-pack:
          source: wargear
          unit: [revive D3 models]
    - name: Cadian Veteran Guardsman
      wounds: 1
      weapons: [Chainsword, Laspistol]
    - name: Cadian Commander
      wounds: 3
      weapons: [Laspistol, Chainsword]
    rules:
      Cadia Stands!:
        unit: ['in cover: ranged and own unit officer and if it is on an objective']
    options:
    - model: [Cadian Commander]
      replace: [Chainsword]
      with:
      - [Power fist]
      - [Power weapon]
    - model: [Cadian Veteran Guardsman]
      replace: [Chainsword]
      with:
      - [Flamer, Close combat weapon]
      - [Grenade launcher, Close combat weapon]
      - [Meltagun, Close combat weapon]
      - [Plasma gun, Close combat weapon]
      - [Power fist]
      - [Power weapon]
      up_to: 1
    - model: [Cadian Commander]
      replace: [Laspistol]
      with:
      - [Bolt pistol]
      - [Plasma pistol]
    - model: [Cadian Veteran Guardsman]
      replace: [Laspistol]
      with:
      - [Bolt pistol]
      - [Plasma pistol]
      up_to: 1
    - model: [Cadian Veteran Guardsman]
      replace: [Lasgun]
      with:
      - [Flamer]
      - [Grenade launcher]
      - [Meltagun]
      - [Plasma gun]
      up_to: 1
    can_lead: [Cadian Shock Troops]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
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
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 4+, S: 6, AP: -2, D: 2}
  Power weapon: {range: melee, A: 3, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  wargear:
    Master Vox: {}
    Medi-pack: {rules: {Medi-pack: [revive D3 models]}}
    Regimental Standard: {}
  digests: {Cadia Stands!: d2a4eb02a0, Orders: 77f18f38a1, Master Vox: f01369baf6, Medi-pack: 955faad499, Regimental Standard: 07894578e2, (models): c79273db90, (options): e5188c4a78, (attachments): 42e8a61f6a}
