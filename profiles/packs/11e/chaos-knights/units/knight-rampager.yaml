# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Rampager:
    faction: Chaos Knights
    points: 350
    keywords: [abhorrent, chaos, chaos knights, character, knight rampager, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Reaper chainsword, Diabolus heavy stubber, Warpstrike claw]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Bloodlust: ['devastating wounds: melee and charged']
      Frenzied Rampage:
        unit: ['reroll hits of 1: melee and own war dog']
        friendly: ['reroll hits of 1: melee and own war dog']
      Damaged: [damaged 9]
weapons:
  Diabolus heavy stubber: {range: 36, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [rapid fire 3]}
  Reaper chainsword:
    modes:
      sweep: {range: melee, A: 18, WS: 2+, S: 9, AP: -3, D: 2, abilities: [sustained hits 1]}
      strike: {range: melee, A: 6, WS: 2+, S: 14, AP: -4, D: 6, abilities: [sustained hits 1]}
  Warpstrike claw:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 10, AP: -2, D: 3, abilities: [sustained hits 1]}
      strike: {range: melee, A: 6, WS: 2+, S: 20, AP: -3, D: 8, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Chaos Knights]
  surcharges: {from_copy: 3, later: 20}
  digests: {Bloodlust: 2de6b8d303, Frenzied Rampage: 9c1792161e, Damaged: 3b0c0c5ddf, (models): b12c7cc80b, (options): f92db63031}
