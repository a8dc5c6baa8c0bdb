# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Culexus Assassin:
    faction: Agents of the Imperium
    points: 85
    keywords: [agents of the imperium, character, culexus assassin, epic hero, grenades, imperium, infantry, officio assassinorum]
    toughness: 4
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Life-draining touch, Animus speculum]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Abomination: ['feel no pain 2+: psychic']
      Psychic Assassin: ['attacks 6: weapon animus speculum and psyker']
weapons:
  Animus speculum: {range: 24, A: 3, BS: 2+, S: 5, AP: -2, D: D3, abilities: [anti-psyker 2+, assault, precision]}
  Life-draining touch: {range: melee, A: 4, WS: 2+, S: 4, AP: -2, D: 2, abilities: [anti-psyker 2+, devastating wounds, precision]}
pack:
  faction_keywords: [Agents of the Imperium]
  digests: {Etheric Emergence: 742a505939, Abomination: 30bec59d2b, Soulless Horror: a23fee884e, Shadow Assignment: 56cfcc3cb9, Psychic Assassin: 94c38be78e, (models): c02c79d2d6, (options): 121ff833e4}
