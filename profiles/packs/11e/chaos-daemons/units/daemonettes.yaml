# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Daemonettes:
    faction: Chaos Daemons
    points: 100
    keywords: [battleline, chaos, daemon, daemonettes, infantry, legiones daemonica, shadow legion, slaanesh]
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
  faction_keywords: [Legiones Daemonica]
  wargear:
    Daemonic Icon: {}
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
  digests: {Horrifying Beauty: 6deed2d670, Daemonic Icon: 4a867fea6f, Instrument of Chaos: f00df2ae3f, (models): 7ca0ae84aa, (options): 9a1858f083}
