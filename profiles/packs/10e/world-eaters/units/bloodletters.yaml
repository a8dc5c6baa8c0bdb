# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Bloodletters:
    faction: World Eaters
    points: 90
    keywords: [battleline, blood legions, bloodletters, chaos, daemon, infantry, khorne, summoned]
    toughness: 4
    wounds: 1
    leadership: 7+
    models:
    - name: Bloodletter
      count: 9
      abilities: [invulnerable 5+]
      weapons: [Hellblade]
    - name: Bloodreaper
      abilities: [invulnerable 5+]
      weapons: [Hellblade]
    options:
    - model: [Bloodletter]
      with:
      - {rules: {Instrument of Chaos: {source: wargear, unit: [+1 to charge]}}}
      limits:
      - {of: [Instrument of Chaos], up_to: 1}
weapons:
  Hellblade: {range: melee, A: 2, WS: 3+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Blood Legions]
  without: [Blessings of Khorne]
  wargear:
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
    Daemonic Icon: {}
