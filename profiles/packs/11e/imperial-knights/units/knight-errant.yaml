# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Errant:
    faction: Imperial Knights
    points: 355
    keywords: [character, imperial knights, imperium, knight errant, questoris, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Thermal cannon, Reaper chainsword, Meltagun]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Errant's Duty:
        friendly: ['assault: ranged and own armiger']
      Aggressive Assault: ['+1 to hit: ranged and if the target is the closest']
      Damaged: [damaged 9]
    options:
    - with:
      - [Twin Icarus autocannon]
      - [Stormspear rocket pod]
      - [Ironstorm missile pod]
    - replace: [Reaper chainsword]
      with:
      - [Thunderstrike gauntlet]
    - replace: [Meltagun]
      with:
      - [Questoris heavy stubber]
weapons:
  Ironstorm missile pod: {range: 48, A: D6+1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Questoris heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3]}
  Reaper chainsword:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 9, AP: -3, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 14, AP: -4, D: 6}
  Stormspear rocket pod: {range: 48, A: 3, BS: 3+, S: 8, AP: -2, D: D6}
  Thermal cannon: {range: 24, A: 2D3, BS: 3+, S: 12, AP: -4, D: D6, abilities: [blast, melta 6]}
  Thunderstrike gauntlet:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 10, AP: -2, D: 3}
      strike: {range: melee, A: 4, WS: 3+, S: 20, AP: -3, D: 8}
  Twin Icarus autocannon: {range: 48, A: 3, BS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-fly 2+, twin-linked]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 3, later: 15}
  digests: {Errant’s Duty: c17e58532a, Aggressive Assault: 71cf0e57a3, Damaged: 3b0c0c5ddf, (models): c4e157f719, (options): 486b93485f}
