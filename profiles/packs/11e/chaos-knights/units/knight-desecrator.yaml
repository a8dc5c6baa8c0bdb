# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Desecrator:
    faction: Chaos Knights
    points: 350
    keywords: [abhorrent, chaos, chaos knights, character, knight desecrator, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Desecrator laser destructor, Diabolus heavy stubber, Reaper chainsword]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Obsessive Ruthlessness:
        unit: ['ignore hit modifiers: ranged and monster/vehicle', 'ignore wound modifiers: ranged and monster/vehicle']
      Taskmaster:
        unit: ['reroll hits of 1: ranged and own war dog']
        friendly: ['reroll hits of 1: ranged and own war dog']
      Damaged: [damaged 9]
    options:
    - replace: [Reaper chainsword]
      with:
      - [Warpstrike claw]
weapons:
  Desecrator laser destructor: {range: 72, A: 3, BS: 2+, S: 18, AP: -4, D: D6+3, abilities: ['devastating wounds: monster/vehicle']}
  Diabolus heavy stubber: {range: 36, A: 3, BS: 2+, S: 5, AP: 0, D: 1, abilities: [rapid fire 3]}
  Reaper chainsword:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 9, AP: -3, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 14, AP: -4, D: 6}
  Warpstrike claw:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 10, AP: -2, D: 3}
      strike: {range: melee, A: 4, WS: 3+, S: 20, AP: -3, D: 8}
pack:
  faction_keywords: [Chaos Knights]
  surcharges: {from_copy: 3, later: 20}
  digests: {Obsessive Ruthlessness: 5bb1f1531e, Taskmaster: 1f8dd23df8, 'DEVASTATING WOUNDS: MONSTER/VEHICLE': 13b15fcb3c, Damaged: 3b0c0c5ddf, (models): 03fb91ad7e, (options): 093ba63b6f}
