# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lychguard:
    faction: Necrons
    points: 85
    keywords: [infantry, lychguard, necrons]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 7+
    models: 5
    weapons: [Warscythe]
    rules:
      Guardian Protocols: ['-1 to be wounded: stronger and led and own unit noble']
    sizes:
    - {models: [5], points: 85}
    - {models: [10], points: 170}
    options:
    - replace: [Warscythe]
      with:
      - {weapons: [Hyperphase sword], rules: {Dispersion Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      all: true
weapons:
  Hyperphase sword: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 1}
  Warscythe: {range: melee, A: 2, WS: 3+, S: 8, AP: -3, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Necrons]
  wargear:
    Dispersion Shield: {rules: {Dispersion Shield: {bearer: [invulnerable 4+]}}}
  digests: {Guardian Protocols: 9b379916e3, Dispersion Shield: d7b3d403df, (models): 79d2756101, (options): fea736d462}
