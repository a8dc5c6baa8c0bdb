# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Troupe:
    faction: Aeldari
    points: 85
    keywords: [aeldari, grenades, harlequins, infantry, troupe]
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 6+
    models:
    - name: Player
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Shuriken pistol, Harlequin’s blade]
    - name: Lead Player
      abilities: [invulnerable 4+]
      weapons: [Shuriken pistol, Harlequin’s blade]
    rules:
      Dance of Death (Hero's Prowess):
        free_choice: unit
        unit: ['reroll hits of 1: melee and if chosen']
      Dance of Death (Villain's Doom):
        free_choice: unit
        unit: ['+1 to wound: melee and if chosen']
      Dance of Death (Trickster's Grace):
        free_choice: unit
        unit: ['-1 to be hit: melee and if chosen']
    sizes:
    - {models: [4, 1], points: 85}
    - {models: [5, 1], points: 100}
    - {models: [10, 1], points: 190}
    - {models: [11, 1], points: 205}
    options:
    - model: [Player]
      replace: [Harlequin’s blade]
      with:
      - [Harlequin’s special weapon]
    - model: [Lead Player]
      replace: [Harlequin’s blade]
      with:
      - [Harlequin’s special weapon]
      - [Power sword]
    - model: [Player]
      replace: [Shuriken pistol]
      with:
      - [Neuro disruptor]
      - [Fusion pistol]
      limits:
      - {of: [Fusion pistol], up_to: 2, per: 5}
      - {of: [Neuro disruptor], up_to: 2, per: 5}
    - model: [Lead Player]
      replace: [Shuriken pistol]
      with:
      - [Neuro disruptor]
      - [Fusion pistol]
      limits:
      - {of: [Fusion pistol], up_to: 2, per: 5}
      - {of: [Neuro disruptor], up_to: 2, per: 5}
weapons:
  Fusion pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D6, abilities: [assault, melta 2, pistol]}
  Harlequin’s blade: {range: melee, A: 5, WS: 3+, S: 3, AP: -1, D: 1, abilities: [devastating wounds]}
  Harlequin’s special weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1, abilities: [devastating wounds]}
  Neuro disruptor: {range: 12, A: 1, BS: 3+, S: 4, AP: -2, D: 1, abilities: [anti-infantry 2+, assault, pistol]}
  Power sword: {range: melee, A: 5, WS: 3+, S: 4, AP: -2, D: 1, abilities: [devastating wounds]}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
pack:
  faction_keywords: [Harlequins]
  wargear:
    Flip Belt: {}
  digests: {Dance of Death: 463564e113, Flip Belt: 4b2c819301, (models): b58601bb15, (options): 9e8f2386d4}
