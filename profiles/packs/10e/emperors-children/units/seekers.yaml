# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Seekers:
    faction: Emperor’s Children
    points: 80
    keywords: [chaos, daemon, legions of excess, mounted, seekers, slaanesh, summoned]
    toughness: 4
    wounds: 2
    leadership: 7+
    models:
    - name: Seeker
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Lashing tongue, Slashing claws]
    - name: Heartseeker
      abilities: [invulnerable 5+]
      weapons: [Lashing tongue, Slashing claws]
    rules:
      Unholy Speed: [reroll charge]
    sizes:
    - {models: [4, 1], points: 80}
    - {models: [9, 1], points: 160}
    options:
    - model: [Seeker]
      with:
      - {rules: {Instrument of Chaos: {source: wargear, unit: [+1 to charge]}}}
      limits:
      - {of: [Instrument of Chaos], up_to: 1}
weapons:
  Lashing tongue: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1, abilities: [extra attacks, lethal hits]}
  Slashing claws: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legions of Excess]
  without: [Thrill Seekers]
  wargear:
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
    Daemonic Icon: {}
