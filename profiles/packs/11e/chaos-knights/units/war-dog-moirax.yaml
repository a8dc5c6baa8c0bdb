# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  War Dog Moirax:
    faction: Chaos Knights
    points: 150
    keywords: [chaos, chaos knights, moirax, vehicle, walker, war dog, war dog moirax]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Armoured feet, Volkite veuglaire, Graviton pulsar]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Graviton pulsar]
      with:
      - [Siege claw, Rad cleanser]
      - [Lightning lock]
      - [Conversion beam cannon]
      - [Volkite veuglaire]
    - replace: [Volkite veuglaire]
      with:
      - [Siege claw, Rad cleanser]
      - [Graviton pulsar]
      - [Lightning lock]
      - [Conversion beam cannon]
weapons:
  Armoured feet: {range: melee, A: 4, WS: 3+, S: 6, AP: 0, D: 1}
  Conversion beam cannon: {range: 24, A: 1, BS: 3+, S: 10, AP: -2, D: 3, abilities: [sustained hits D3, conversion 18]}
  Graviton pulsar: {range: 24, A: D6, BS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-vehicle 2+, blast]}
  Lightning lock: {range: 36, A: 6, BS: 3+, S: 8, AP: 0, D: 1, abilities: [sustained hits 2]}
  Rad cleanser: {range: 12, A: D6, S: 2, AP: 0, D: 1, abilities: [anti-infantry 2+, ignores cover, torrent]}
  Siege claw: {range: melee, A: 4, WS: 3+, S: 12, AP: -3, D: D6+2}
  Volkite veuglaire: {range: 36, A: 4, BS: 3+, S: 8, AP: 0, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Chaos Knights]
  without: [Super-heavy Walker]
  surcharges: {from_copy: 3, later: 10}
  digests: {Protection Protocols: f7faf620b6, Conversion: 4c829001fa, Damaged: b9c8f9b2d8, (models): b96a3663df, (options): c19c7b0443}
