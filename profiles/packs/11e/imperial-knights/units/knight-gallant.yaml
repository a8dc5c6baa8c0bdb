# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Gallant:
    faction: Imperial Knights
    points: 355
    keywords: [character, imperial knights, imperium, knight gallant, questoris, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Reaper chainsword, Thunderstrike gauntlet, Meltagun]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Gallant's Duty:
        friendly: ['reroll charge: own armiger', 'reroll hits: melee and own armiger']
      Damaged: [damaged 9]
    options:
    - with:
      - [Stormspear rocket pod]
      - [Ironstorm missile pod]
      - [Twin Icarus autocannon]
    - replace: [Meltagun]
      with:
      - [Questoris heavy stubber]
weapons:
  Ironstorm missile pod: {range: 48, A: D6+1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Questoris heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3]}
  Reaper chainsword:
    modes:
      sweep: {range: melee, A: 18, WS: 2+, S: 9, AP: -3, D: 2, abilities: [lethal hits]}
      strike: {range: melee, A: 6, WS: 2+, S: 14, AP: -4, D: 6, abilities: [devastating wounds]}
  Stormspear rocket pod: {range: 48, A: 3, BS: 3+, S: 8, AP: -2, D: D6}
  Thunderstrike gauntlet:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 10, AP: -2, D: 3, abilities: [lethal hits]}
      strike: {range: melee, A: 6, WS: 2+, S: 20, AP: -3, D: 8, abilities: [devastating wounds]}
  Twin Icarus autocannon: {range: 48, A: 3, BS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-fly 2+, twin-linked]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 3, later: 15}
  digests: {Gallant’s Duty: fdf16aadbd, Martial Pride: 62e4e58909, Damaged: 3b0c0c5ddf, (models): 14e8f944cd, (options): 342fe4e959}
