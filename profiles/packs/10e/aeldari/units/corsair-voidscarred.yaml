# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Corsair Voidscarred:
    faction: Aeldari
    points: 80
    keywords: [aeldari, anhrathe, asuryani, corsair voidscarred, grenades, infantry]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Corsair Voidscarred
      count: 4
      weapons: [Shuriken pistol, Power sword, Close combat weapon]
    - name: Voidscarred Felarch
      weapons: [Shuriken pistol, Power sword, Close combat weapon]
    rules:
      Piratical Raiders: ['lethal hits: if the target is marked', 'precision: if the target is marked']
    sizes:
    - {models: [4, 1], points: 80}
    - {models: [9, 1], points: 160}
    options:
    - model: [Corsair Voidscarred]
      replace: [Power sword]
      with:
      - [Fusion pistol]
      per: 10
    - model: [Voidscarred Felarch]
      with:
      - {rules: {Mistshield: {source: wargear, bearer: [invulnerable 4+]}}}
    - model: [Corsair Voidscarred]
      replace: [Shuriken pistol, Power sword, Close combat weapon]
      with:
      - [Shuriken pistol, Close combat weapon, Paired Hekatarii blades]
      up_to: 1
    - model: [Corsair Voidscarred]
      replace: [Shuriken pistol, Power sword, Close combat weapon]
      with:
      - {weapons: [Shuriken pistol, Power sword, Close combat weapon], rules: {Channeller Stones: {source: wargear, unit: [first failed save does 0 damage]}}}
      up_to: 1
    - model: [Corsair Voidscarred]
      replace: [Shuriken pistol, Power sword, Close combat weapon]
      with:
      - [Shuriken pistol, Executioner, Close combat weapon, Witch staff]
      up_to: 1
    - model: [Voidscarred Felarch]
      replace: [Shuriken pistol]
      with:
      - [Neuro disruptor]
      - [Shuriken rifle]
    - model: [Corsair Voidscarred]
      replace: [Shuriken pistol, Power sword]
      with:
      - [Shuriken rifle]
    - model: [Corsair Voidscarred]
      replace: [Shuriken pistol, Power sword]
      with:
      - {weapons: [Shuriken pistol, Power sword], rules: {Faolchú: {source: wargear, unit: ['ignores cover: ranged']}}}
      up_to: 1
    - model: [Corsair Voidscarred]
      replace: [Shuriken rifle]
      with:
      - [Long rifle]
      per: 10
    - model: [Corsair Voidscarred]
      replace: [Shuriken rifle]
      with:
      - [Shuriken cannon]
      - [Wraithcannon]
      per: 10
    - model: [Corsair Voidscarred]
      replace: [Shuriken rifle]
      with:
      - [Blaster]
      - [Shredder]
      per: 5
weapons:
  Blaster: {range: 18, A: 1, BS: 3+, S: 8, AP: -4, D: D6+1, abilities: [assault]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 3, AP: 0, D: 1}
  Executioner: {range: 18, A: 3, BS: 3+, S: 6, AP: -2, D: D3, abilities: [anti-infantry 2+, psychic]}
  Fusion pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D6, abilities: [assault, melta 2, pistol]}
  Long rifle: {range: 36, A: 1, BS: 3+, S: 4, AP: -1, D: 2, abilities: [heavy, precision]}
  Neuro disruptor: {range: 12, A: 1, BS: 3+, S: 4, AP: -2, D: 1, abilities: [anti-infantry 2+, assault, pistol]}
  Paired Hekatarii blades: {range: melee, A: 4, WS: 2+, S: 3, AP: -2, D: 1, abilities: [twin-linked]}
  Power sword: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 1}
  Shredder: {range: 18, A: D6, S: 6, AP: 0, D: 1, abilities: [assault, torrent]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Shuriken rifle: {range: 24, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, rapid fire 1]}
  Witch staff: {range: melee, A: 2, WS: 2+, S: 3, AP: 0, D: D3, abilities: [anti-infantry 2+, psychic]}
  Wraithcannon: {range: 18, A: 1, BS: 3+, S: 14, AP: -4, D: D6+1}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Mistshield: {rules: {Mistshield: {bearer: [invulnerable 4+]}}}
    Faolchú: {rules: {Faolchú: ['ignores cover: ranged']}}
    Channeller Stones: {rules: {Channeller Stones: [first failed save does 0 damage]}}
  digests: {Piratical Raiders: 2fd42ed353, Mistshield: d7b3d403df, Faolchú: 022d3ee8b3, Channeller Stones: 7126293eaa, (models): 954d60ba79, (options): 3b908abcaa}
