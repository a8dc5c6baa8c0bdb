# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Infiltrator Squad:
    faction: Adeptus Astartes
    points: 100
    keywords: [adeptus astartes, grenades, imperium, infantry, infiltrator squad, phobos, smoke]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Infiltrator
      count: 4
      weapons: [Bolt pistol, Marksman bolt carbine, Close combat weapon]
    - name: Infiltrator Sergeant
      weapons: [Bolt pistol, Marksman bolt carbine, Close combat weapon]
    sizes:
    - {models: [4, 1], points: 100}
    - {models: [9, 1], points: 200}
    options:
    - model: [Infiltrator]
      with:
      - {rules: {Helix Gauntlet: {source: wargear, unit: [feel no pain 6+]}}}
      up_to: 1
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Marksman bolt carbine: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [heavy]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Helix Gauntlet: {rules: {Helix Gauntlet: [feel no pain 6+]}}
    Infiltrator Comms Array: {}
  digests: {Omni-scramblers: e0aa539253, Helix Gauntlet: c086dac607, Infiltrator Comms Array: b433b1fabe, (models): 5e5b217441, (options): 8c791a7f65}
