# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Immortals:
    faction: Necrons
    points: 65
    keywords: [battleline, immortals, infantry, necrons]
    toughness: 5
    save: 3+
    wounds: 1
    leadership: 7+
    models:
    - name: Immortal
      count: 5
      weapons: [Gauss blaster, Close combat weapon]
    rules:
      Implacable Eradication: [reroll wounds of 1, 'reroll wounds: if the target is on an objective']
    sizes:
    - {models: [5], points: 65}
    - {models: [10], points: 130}
    options:
    - replace: [Gauss blaster]
      with:
      - [Tesla carbine]
      all: true
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Gauss blaster: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits]}
  Tesla carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: 0, D: 1, abilities: [assault, sustained hits 2]}
pack:
  faction_keywords: [Necrons]
  digests: {Implacable Eradication: eaa83a23ba, (models): 108dca3187, (options): dd04db7142}
