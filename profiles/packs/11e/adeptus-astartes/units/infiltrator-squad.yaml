# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Infiltrator Squad:
    faction: Adeptus Astartes
    points: 85
    keywords: [adeptus astartes, explosives, imperium, infantry, infiltrator squad, phobos, smoke]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Infiltrator
      count: 4
      weapons: [Bolt Pistol, Ceramite Fists, Marksman bolt carbine]
    - name: Infiltrator Sergeant
      weapons: [Bolt Pistol, Ceramite Fists, Marksman bolt carbine]
    sizes:
    - {models: [4, 1], points: 85}
    - {models: [9, 1], points: 150}
    options:
    - model: [Infiltrator]
      with:
      - {rules: {Helix Gauntlet: {source: wargear, unit: [heal D3 wounds]}}}
      up_to: 1
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Marksman bolt carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [precision, rapid fire 1]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Helix gauntlet: {rules: {Helix Gauntlet: [heal D3 wounds]}}
