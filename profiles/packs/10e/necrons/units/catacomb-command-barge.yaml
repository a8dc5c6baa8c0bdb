# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Catacomb Command Barge:
    faction: Necrons
    points: 120
    keywords: [catacomb command barge, character, fly, necrons, vehicle]
    toughness: 8
    save: 3+
    wounds: 9
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Gauss cannon, Staff of light]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Advanced Quantum Shielding: ['-1 to be wounded: stronger']
    options:
    - with:
      - {rules: {Resurrection Orb: {source: wargear, friendly: ['heal D6 wounds: own unit necrons and own unit infantry/own unit mounted']}}}
    - replace: [Staff of light]
      with:
      - [Overlord’s blade]
    - replace: [Gauss cannon]
      with:
      - [Tesla cannon]
weapons:
  Gauss cannon: {range: 24, A: 3, BS: 3+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
  Overlord’s blade: {range: melee, A: 4, WS: 2+, S: 8, AP: -3, D: 2, abilities: [devastating wounds]}
  Staff of light:
    modes:
      ranged: {range: 18, A: 3, BS: 2+, S: 5, AP: -2, D: 1}
      melee: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Tesla cannon: {range: 24, A: 4, BS: 3+, S: 6, AP: 0, D: 1, abilities: [sustained hits 2]}
pack:
  faction_keywords: [Necrons]
  wargear:
    Resurrection Orb: {rules: {Resurrection Orb: {friendly: ['heal D6 wounds: own unit necrons and own unit infantry/own unit mounted']}}}
  digests: {Carrier Wave: dfb5ef8620, Advanced Quantum Shielding: d9c9cb90d7, Resurrection Orb: e67767712b, (models): 451d85e5fd, (options): 8ba7417762}
