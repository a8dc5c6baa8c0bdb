# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tyranid Warriors with Melee Bio-weapons:
    faction: Tyranids
    points: 75
    keywords: [great devourer, infantry, synapse, tyranid warriors with melee bio weapons, tyranids]
    toughness: 5
    save: 4+
    wounds: 3
    leadership: 7+
    models:
    - name: Tyranid Warrior
      count: 2
      weapons: [Tyranid Warrior claws and talons]
    - name: Tyranid Prime
      weapons: [Tyranid Warrior claws and talons]
    rules:
      Adaptive Instincts (+1 strength):
        free_choice: unit
        unit: ['+1 strength: melee and if chosen']
      Adaptive Instincts (+1 toughness):
        free_choice: unit
        unit: ['+1 toughness: melee and if chosen']
    sizes:
    - {models: [2, 1], points: 75}
    - {models: [5, 1], points: 150}
weapons:
  Tyranid Warrior claws and talons: {range: melee, A: 6, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Tyranids]
  digests: {Adaptive Instincts: 7c74c89f44, (models): dcc729e127, (options): 3a2626b0a6}
