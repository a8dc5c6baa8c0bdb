# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  The Masque of Slaanesh:
    faction: Chaos Daemons
    points: 95
    keywords: [chaos, character, daemon, epic hero, fly, infantry, legiones daemonica, slaanesh, the masque of slaanesh]
    toughness: 3
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Serrated claws]
    rules:
      Lone Operative: [lone operative]
      Fights First: [fights first]
      The Eternal Dance:
        friendly: ['+1 to wound: melee and own slaanesh and own legiones daemonica and if the target is marked']
        enemy: ['-1 to wound: melee']
weapons:
  Serrated claws: {range: melee, A: 6, WS: 2+, S: 4, AP: -1, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {The Eternal Dance: ae49513ed0, Dazzling Acrobatics: 8d66619c35, (models): 6c98919038, (options): cc1f9fa335}
