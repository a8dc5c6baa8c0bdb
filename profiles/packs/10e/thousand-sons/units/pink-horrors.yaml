# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Pink Horrors:
    faction: Thousand Sons
    points: 115
    keywords: [battleline, brimstone, chaos, daemon, horrors, infantry, pink, pink horrors, scintillating legions, summoned, tzeentch]
    toughness: 3
    wounds: 1
    leadership: 7+
    models:
    - name: Pink Horror
      count: 10
      abilities: [invulnerable 4+]
      weapons: [Coruscating Pink Flames, Pink claws]
    rules:
      Split: []
    options:
    - with:
      - {rules: {Instrument of Chaos: {source: wargear, unit: [+1 to charge]}}}
      limits:
      - {of: [Instrument of Chaos], up_to: 1}
weapons:
  Blue claws: {range: melee, A: 1, WS: 5+, S: 3, AP: 0, D: 1}
  Coruscating blue flames: {range: 18, A: 2, BS: 4+, S: 3, AP: -1, D: 1, abilities: [pistol, psychic]}
  Coruscating Pink Flames: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol, psychic]}
  Coruscating yellow flames: {range: 18, A: 2, BS: 5+, S: 2, AP: -1, D: 1, abilities: [pistol, psychic]}
  Pink claws: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Yellow claws: {range: melee, A: 2, WS: 5+, S: 2, AP: 0, D: 1}
pack:
  faction_keywords: [Scintillating Legions]
  without: [Cabal of Sorcerers]
  wargear:
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
    Daemonic Icon: {}
