# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  C’tan Shard of the Deceiver:
    faction: Necrons
    points: 310
    keywords: [c'tan shard of the deceiver, character, epic hero, fly, monster, necrons]
    toughness: 11
    save: 3+
    wounds: 16
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Cosmic insanity, Golden fists]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Feel No Pain 5+: [feel no pain 5+]
      Stealth: [stealth]
      Necrodermis: ['-1 damage taken: allocated']
weapons:
  Cosmic insanity: {range: 18, A: 6, BS: 2+, S: 6, AP: -2, D: 2, abilities: [anti-character 4+, devastating wounds, precision]}
  Golden fists: {range: melee, A: 8, WS: 2+, S: 10, AP: -3, D: 3}
pack:
  faction_keywords: [Necrons]
  digests: {Grand Illusion: c72875cdf6, Necrodermis: 29e2f17b1b, Enslaved Star God: 5c0bbe92ff, (models): 3e5a8e26c1, (options): 0d2fcd5051}
