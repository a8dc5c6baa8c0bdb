# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  War Dog Huntsman:
    faction: Chaos Knights
    points: 140
    keywords: [chaos, chaos knights, huntsman, vehicle, walker, war dog, war dog huntsman]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Diabolus heavy stubber, Daemonbreath spear, Reaper chaintalon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Huntsman:
        bearer: ['reroll wounds: monster/vehicle']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Diabolus heavy stubber]
      with:
      - [Daemonbreath meltagun]
weapons:
  Daemonbreath meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Daemonbreath spear: {range: 18, A: 2, BS: 3+, S: 12, AP: -4, D: D6, abilities: [melta 4]}
  Diabolus heavy stubber: {range: 36, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [rapid fire 3]}
  Reaper chaintalon:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 8, AP: -2, D: 1}
      strike: {range: melee, A: 4, WS: 3+, S: 10, AP: -3, D: 3}
pack:
  faction_keywords: [Chaos Knights]
  without: [Super-heavy Walker]
  digests: {Huntsman: b6f055dce9, Damaged: b9c8f9b2d8, (models): e01ed04ddc, (options): 14e71db72b}
