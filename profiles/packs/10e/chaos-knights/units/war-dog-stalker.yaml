# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  War Dog Stalker:
    faction: Chaos Knights
    points: 140
    keywords: [chaos, chaos knights, stalker, vehicle, walker, war dog, war dog stalker]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Slaughterclaw, Avenger chaincannon, Diabolus heavy stubber]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Stalker:
        bearer: ['+1 to wound: if the target is isolated']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Slaughterclaw]
      with:
      - [Reaper chaintalon]
    - replace: [Diabolus heavy stubber]
      with:
      - [Havoc multi-launcher]
    - replace: [Avenger chaincannon]
      with:
      - [Daemonbreath spear]
weapons:
  Avenger chaincannon: {range: 24, A: 12, BS: 3+, S: 6, AP: -1, D: 1}
  Daemonbreath spear: {range: 18, A: 2, BS: 3+, S: 12, AP: -4, D: D6, abilities: [melta 4]}
  Diabolus heavy stubber: {range: 36, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [rapid fire 3]}
  Havoc multi-launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Reaper chaintalon:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 8, AP: -2, D: 1}
      strike: {range: melee, A: 4, WS: 3+, S: 10, AP: -3, D: 3}
  Slaughterclaw: {range: melee, A: 4, WS: 3+, S: 12, AP: -3, D: D6+2}
pack:
  faction_keywords: [Chaos Knights]
  without: [Super-heavy Walker]
  digests: {Stalker: 7d3a7b58dc, Damaged: b9c8f9b2d8, (models): 070a278a1e, (options): d4e64d9894}
