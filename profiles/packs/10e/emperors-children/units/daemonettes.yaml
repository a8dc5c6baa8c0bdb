# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Daemonettes:
    faction: Emperor’s Children
    points: 90
    keywords: [battleline, chaos, daemon, daemonettes, infantry, legions of excess, slaanesh, summoned]
    toughness: 3
    wounds: 1
    leadership: 7+
    models:
    - name: Daemonette
      count: 9
      abilities: [invulnerable 5+]
      weapons: [Slashing claws]
    - name: Alluress
      abilities: [invulnerable 5+]
      weapons: [Slashing claws]
    rules:
      Fights First:
        bearer: [fights first]
    options:
    - model: [Daemonette]
      with:
      - {rules: {Instrument of Chaos: {source: wargear, unit: [+1 to charge]}}}
      limits:
      - {of: [Instrument of Chaos], up_to: 1}
weapons:
  Slashing claws: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legions of Excess]
  without: [Thrill Seekers]
  wargear:
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
    Daemonic Icon: {}
