# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Plague Drones:
    faction: Death Guard
    points: 115
    keywords: [chaos, daemon, fly, mounted, nurgle, plague drones, plague legions, summoned]
    toughness: 8
    save: 6+
    wounds: 5
    leadership: 7+
    models:
    - name: Plague Drone
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Death’s heads, Foul mouthparts, Plaguesword]
    - name: Plaguebringer
      abilities: [invulnerable 5+]
      weapons: [Death’s heads, Foul mouthparts, Plaguesword]
    rules:
      Death's Heads:
        friendly: ['reroll wounds: own unit plague legions and if the target is marked']
    sizes:
    - {models: [2, 1], points: 115}
    - {models: [5, 1], points: 230}
    options:
    - model: [Plague Drone]
      with:
      - {rules: {Instrument of Chaos: {source: wargear, unit: [+1 to charge]}}}
      limits:
      - {of: [Instrument of Chaos], up_to: 1}
weapons:
  Death’s heads: {range: 12, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast, lethal hits]}
  Foul mouthparts: {range: melee, A: 2, WS: 4+, S: 5, AP: -1, D: 2, abilities: [extra attacks, lethal hits]}
  Plaguesword: {range: melee, A: 2, WS: 3+, S: 4, AP: -1, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Plague Legions]
  without: [Nurgle’s Gift]
  wargear:
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
    Daemonic Icon: {}
