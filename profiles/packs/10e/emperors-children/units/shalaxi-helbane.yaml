# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Shalaxi Helbane:
    faction: Emperor’s Children
    points: 340
    keywords: [chaos, character, daemon, epic hero, legions of excess, monster, psyker, shalaxi helbane, slaanesh, summoned]
    toughness: 10
    save: 3+
    wounds: 20
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Lash of Slaanesh, Pavane of Slaanesh, Snapping claws, Soulpiercer]
    rules:
      Deadly Demise D6: [deadly demise D6]
      No Prey Can Evade: [reroll charge]
      Monarch of the Hunt: ['reroll hits: melee and if the target is the chosen foe', 'reroll wounds: melee and if the target is the chosen foe']
      Damaged: [damaged 7]
weapons:
  Lash of Slaanesh: {range: 12, A: 6, BS: 2+, S: 6, AP: -1, D: 2, abilities: [assault]}
  Pavane of Slaanesh:
    modes:
      witchfire: {range: 18, A: D6, BS: 2+, S: 9, AP: -1, D: D3, abilities: [devastating wounds, psychic]}
      focused witchfire: {range: 18, A: D6, BS: 2+, S: 9, AP: -2, D: D3, abilities: [devastating wounds, hazardous, psychic, sustained hits 3]}
  Snapping claws: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 3, abilities: [devastating wounds, extra attacks]}
  Soulpiercer: {range: melee, A: 6, WS: 2+, S: 12, AP: -3, D: D6+2, abilities: [precision]}
pack:
  faction_keywords: [Legions of Excess]
  without: [Thrill Seekers]
