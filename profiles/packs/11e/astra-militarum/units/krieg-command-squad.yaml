# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Krieg Command Squad:
    faction: Astra Militarum
    points: 60
    keywords: [astra militarum, command squad, grenades, imperium, infantry, krieg, krieg command squad, platoon]
    toughness: 3
    save: 5+
    models:
    - name: Veteran Guardsman
      count: 2
      wounds: 1
      leadership: 7+
      weapons: [Lasgun, Close combat weapon]
    - name: Veteran Guardsman
      wounds: 1
      leadership: 7+
      weapons: [Laspistol, Close combat weapon]
      rules:
        Alchemyk Counteragents:
          source: wargear
          unit: ['feel no pain 6+: mortal wounds']
    - name: Veteran Guardsman
      wounds: 1
      leadership: 7+
      weapons: [Boltgun, Close combat weapon]
    - name: Veteran Guardsman
      wounds: 1
      leadership: 7+
      weapons: [Laspistol, Chainsword]
    - name: Lord Commissar
      wounds: 3
      leadership: 6+
      keywords: [character, officer]
      weapons: [Laspistol, Power weapon]
    options:
    - model: [Veteran Guardsman]
      replace: [Laspistol]
      with:
      - [Bolt pistol]
      - [Plasma pistol]
      up_to: 1
    - model: [Lord Commissar]
      with:
      - [Plasma pistol]
    - model: [Lord Commissar]
      replace: [Power weapon]
      with:
      - [Power fist]
    - model: [Veteran Guardsman]
      replace: [Boltgun]
      with:
      - [Flamer]
      - [Grenade launcher]
      - [Meltagun]
      - [Plasma gun]
      up_to: 1
    - model: [Veteran Guardsman]
      replace: [Chainsword]
      with:
      - [Trench club]
      - [Power weapon]
      up_to: 1
    can_lead: [Death Korps of Krieg, Krieg Combat Engineers]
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
  Trench club: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  wargear:
    Servo-scribes: {}
    Alchemyk Counteragents: {rules: {Alchemyk Counteragents: ['feel no pain 6+: mortal wounds']}}
    Master Vox: {}
    Regimental Standard: {}
  digests: {Grim Determination: 234a59d576, Orders: 77f18f38a1, Alchemyk Counteragents: 48cc1ebe48, Master Vox: f01369baf6, Regimental Standard: 07894578e2, Servo-scribes: a0a37a9b67, (models): 7fae0bc447, (options): da57144918, (attachments): 63f33f2f4c}
