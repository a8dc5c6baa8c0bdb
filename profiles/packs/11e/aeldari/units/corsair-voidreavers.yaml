# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Corsair Voidreavers:
    faction: Aeldari
    points: 65
    keywords: [aeldari, anhrathe, asuryani, battleline, corsair voidreavers, grenades, infantry, ynnari]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Corsair Voidreaver
      count: 4
      weapons: [Close combat weapon, Power sword, Shuriken pistol]
    - name: Voidreaver Felarch
      weapons: [Shuriken pistol, Power sword, Close combat weapon]
    rules:
      Reavers of the Void: [reroll hits of 1, 'reroll hits: if the target is on an objective']
    sizes:
    - {models: [4, 1], points: 65}
    - {models: [9, 1], points: 110}
    options:
    - model: [Voidreaver Felarch]
      replace: [Shuriken pistol]
      with:
      - [Neuro disruptor]
      - [Shuriken rifle]
    - model: [Corsair Voidreaver]
      replace: [Power sword]
      with:
      - [Blaster]
      - [Shredder]
      limits:
      - {of: [Blaster, Shredder], up_to: 1, per: 5}
    - model: [Corsair Voidreaver]
      replace: [Shuriken pistol, Power sword]
      with:
      - [Shuriken rifle]
      - [Shuriken cannon]
      - [Shredder]
      - [Wraithcannon]
      - [Blaster]
      limits:
      - {of: [Blaster, Shredder], up_to: 1, per: 5}
      - {of: [Shuriken cannon, Wraithcannon], up_to: 1, per: 10}
    - model: [Voidreaver Felarch]
      with:
      - {rules: {Mistshield: {source: wargear, bearer: [invulnerable 4+]}}}
weapons:
  Blaster: {range: 18, A: 1, BS: 3+, S: 8, AP: -4, D: D6+1, abilities: [assault]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Neuro disruptor: {range: 12, A: 1, BS: 3+, S: 4, AP: -2, D: 1, abilities: [anti-infantry 2+, assault, pistol]}
  Power sword: {range: melee, A: 2, WS: 3+, S: 4, AP: -2, D: 1}
  Shredder: {range: 18, A: D6, S: 6, AP: 0, D: 1, abilities: [assault, torrent]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Shuriken rifle: {range: 24, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, rapid fire 1]}
  Wraithcannon: {range: 18, A: 1, BS: 3+, S: 14, AP: -4, D: D6+1}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Mistshield: {rules: {Mistshield: {bearer: [invulnerable 4+]}}}
  digests: {Reavers of the Void: 52f4659db7, Mistshield: d7b3d403df, (models): 62454e9c3b, (options): d3a29bf229}
