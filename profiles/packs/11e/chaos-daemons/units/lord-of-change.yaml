# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lord of Change:
    faction: Chaos Daemons
    points: 320
    keywords: [chaos, character, daemon, fly, legiones daemonica, lord of change, monster, psyker, shadow legion, tzeentch]
    toughness: 10
    save: 6+
    wounds: 18
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Staff of Tzeentch, Bolt of Change]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Daemon Lord of Tzeentch:
        unit: ['+1 strength: ranged and own unit tzeentch and own unit legiones daemonica']
        friendly: ['+1 strength: ranged and own unit tzeentch and own unit legiones daemonica']
      Master of Magicks (Ignores cover):
        free_choice: unit
        bearer: ['ignores cover: ranged and weapon bolt of change and if chosen']
      Master of Magicks (Lethal hits):
        free_choice: unit
        bearer: ['lethal hits: ranged and weapon bolt of change and if chosen']
      Master of Magicks (Sustained hits d3):
        free_choice: unit
        bearer: ['sustained hits D3: ranged and weapon bolt of change and if chosen']
      Damaged: [damaged 7]
    options:
    - with:
      - [Baleful sword]
      - [Rod of sorcery]
weapons:
  Baleful sword: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 3, abilities: [extra attacks]}
  Bolt of Change:
    modes:
      witchfire: {range: 18, A: 9, BS: 2+, S: 9, AP: -1, D: 1, abilities: [psychic]}
      focused witchfire: {range: 18, A: 9, BS: 2+, S: 9, AP: -2, D: 3, abilities: [hazardous, psychic]}
  Rod of sorcery: {range: 18, A: 6, BS: 2+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Staff of Tzeentch: {range: melee, A: 5, WS: 3+, S: 6, AP: -1, D: 3, abilities: [psychic]}
pack:
  faction_keywords: [Legiones Daemonica]
  surcharges: {from_copy: 3, later: 20}
  digests: {Greater Daemon of Tzeentch: 32a5bb2d1d, Daemon Lord of Tzeentch: 437d9158ad, Master of Magicks: 0d9578181d, Damaged: 68d4d74d34, (models): acbdb6109c, (options): 90e1c9e000}
