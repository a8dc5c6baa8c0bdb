# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Paladin:
    faction: Imperial Knights
    points: 375
    keywords: [character, imperial knights, imperium, knight paladin, questoris, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Meltagun, Reaper chainsword, Questoris heavy stubber, Rapid-fire battle cannon]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Paladin's Duty:
        friendly: ['lethal hits: own armiger', 'lance: melee and own armiger']
      Seasoned Noble: ['+1 ap: ranged and if the target is the closest']
      Damaged: [damaged 9]
    options:
    - replace: [Reaper chainsword]
      with:
      - [Thunderstrike gauntlet]
    - replace: [Meltagun]
      with:
      - [Questoris heavy stubber]
    - with:
      - [Twin Icarus autocannon]
      - [Ironstorm missile pod]
      - [Stormspear rocket pod]
weapons:
  Ironstorm missile pod: {range: 48, A: D6+1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Questoris heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3]}
  Rapid-fire battle cannon: {range: 72, A: D6+3, BS: 3+, S: 10, AP: -1, D: 3, abilities: [blast, rapid fire D6+3]}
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
  digests: {Paladin’s Duty: e18d057cb4, Seasoned Noble: ccf2a9048a, Damaged: 3b0c0c5ddf, (models): f7c8b8432e, (options): df0247cd8d}
