# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Warden:
    faction: Imperial Knights
    points: 365
    keywords: [character, imperial knights, imperium, knight warden, questoris, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Heavy flamer, Reaper chainsword, Avenger gatling cannon, Meltagun]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Warden's Duty:
        friendly: ['sustained hits 1: own armiger', 'ignores cover: ranged and own armiger']
      Thin Their Ranks: ['devastating wounds: ranged and non-monster/vehicle']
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
  Avenger gatling cannon: {range: 36, A: 18, BS: 3+, S: 6, AP: -2, D: 2}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Ironstorm missile pod: {range: 48, A: D6+1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Questoris heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3]}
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
  digests: {Warden’s Duty: ed0f48ddbb, Thin Their Ranks: 954f18db2f, Damaged: 3b0c0c5ddf, (models): eeb4550de8, (options): 110d0c7589}
