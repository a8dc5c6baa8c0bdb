# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Plaguebearers:
    faction: Death Guard
    points: 110
    keywords: [battleline, chaos, daemon, infantry, nurgle, plague legions, plaguebearers, summoned]
    toughness: 5
    wounds: 2
    leadership: 7+
    models:
    - name: Plaguebearer
      count: 9
      abilities: [invulnerable 5+]
      weapons: [Plaguesword]
    - name: Plagueridden
      abilities: [invulnerable 5+]
      weapons: [Plaguesword]
    options:
    - model: [Plaguebearer]
      with:
      - {rules: {Instrument of Chaos: {source: wargear, unit: [+1 to charge]}}}
      limits:
      - {of: [Instrument of Chaos], up_to: 1}
weapons:
  Plaguesword: {range: melee, A: 2, WS: 3+, S: 4, AP: -1, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Plague Legions]
  without: [Nurgle’s Gift]
  wargear:
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
    Daemonic Icon: {}
