# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Bloodletters:
    faction: Chaos Daemons
    points: 110
    keywords: [battleline, bloodletters, chaos, daemon, infantry, khorne, legiones daemonica, shadow legion]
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
  faction_keywords: [Legiones Daemonica]
  wargear:
    Daemonic Icon: {}
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
  digests: {Bane of Cowards: 825735b036, Daemonic Icon: 4a867fea6f, Instrument of Chaos: f00df2ae3f, (models): fd3215ffb4, (options): 9c02b4baa4}
