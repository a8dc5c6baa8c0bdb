# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Preceptor:
    faction: Imperial Knights
    points: 365
    keywords: [character, imperial knights, imperium, knight preceptor, questoris, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Las-impulsor, Questoris multi-laser, Reaper chainsword]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Mentor:
        friendly: ['reroll wounds: own armiger and if the target is the chosen foe']
      Exemplar of the Code: ['reroll wounds: if the target is the chosen foe']
      Damaged: [damaged 9]
    options:
    - with:
      - [Ironstorm missile pod]
      - [Stormspear rocket pod]
      - [Twin Icarus autocannon]
    - replace: [Questoris multi-laser]
      with:
      - [Meltagun]
      - [Questoris heavy stubber]
    - replace: [Reaper chainsword]
      with:
      - [Thunderstrike gauntlet]
weapons:
  Ironstorm missile pod: {range: 48, A: D6+1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Las-impulsor:
    modes:
      low intensity: {range: 36, A: 2D6, BS: 3+, S: 7, AP: -1, D: 2, abilities: [blast]}
      high intensity: {range: 24, A: D6, BS: 3+, S: 14, AP: -3, D: 4, abilities: [blast]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Questoris heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3]}
  Questoris multi-laser: {range: 36, A: 4, BS: 3+, S: 6, AP: 0, D: 1}
  Reaper chainsword:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 9, AP: -3, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 14, AP: -4, D: 6}
  Stormspear rocket pod: {range: 48, A: 3, BS: 3+, S: 8, AP: -2, D: D6}
  Thunderstrike gauntlet:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 10, AP: -2, D: 3}
      strike: {range: melee, A: 4, WS: 3+, S: 20, AP: -3, D: 8}
  Twin Icarus autocannon: {range: 48, A: 3, BS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-fly 2+, twin-linked]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 3, later: 15}
  digests: {Mentor: b401facce2, Exemplar of the Code: 0ef66a0afe, Damaged: 3b0c0c5ddf, (models): ddb0618074, (options): 9aa1e8b951}
