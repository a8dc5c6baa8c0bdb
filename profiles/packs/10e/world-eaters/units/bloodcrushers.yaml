# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Bloodcrushers:
    faction: World Eaters
    points: 110
    keywords: [blood legions, bloodcrushers, chaos, daemon, khorne, mounted, summoned]
    toughness: 7
    save: 3+
    wounds: 4
    leadership: 7+
    models:
    - name: Bloodcrusher
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Hellblade, Juggernaut’s bladed horn]
    - name: Bloodhunter
      abilities: [invulnerable 5+]
      weapons: [Hellblade, Juggernaut’s bladed horn]
    rules:
      Brass Stampede: ['D3 mortal wounds on 4+ per model of the unit: melee and charged']
    sizes:
    - {models: [2, 1], points: 110}
    - {models: [5, 1], points: 220}
    options:
    - model: [Bloodcrusher]
      with:
      - {rules: {Instrument of Chaos: {source: wargear, unit: [+1 to charge]}}}
      limits:
      - {of: [Instrument of Chaos], up_to: 1}
weapons:
  Hellblade: {range: melee, A: 2, WS: 3+, S: 5, AP: -2, D: 2}
  Juggernaut’s bladed horn: {range: melee, A: 4, WS: 4+, S: 6, AP: -1, D: 1, abilities: [extra attacks, lance]}
pack:
  faction_keywords: [Blood Legions]
  without: [Blessings of Khorne]
  wargear:
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
    Daemonic Icon: {}
