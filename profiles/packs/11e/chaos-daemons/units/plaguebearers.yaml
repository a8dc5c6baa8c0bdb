# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Plaguebearers:
    faction: Chaos Daemons
    points: 115
    keywords: [battleline, chaos, daemon, infantry, legiones daemonica, nurgle, plaguebearers, shadow legion]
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
  faction_keywords: [Legiones Daemonica]
  wargear:
    Daemonic Icon: {}
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
  digests: {Infected Outbreak: 3e9bcafd2e, Daemonic Icon: 4a867fea6f, Instrument of Chaos: f00df2ae3f, (models): 82d7963c07, (options): 540c1ac03a}
