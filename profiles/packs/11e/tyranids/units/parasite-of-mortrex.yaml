# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Parasite of Mortrex:
    faction: Tyranids
    points: 65
    keywords: [character, fly, great devourer, infantry, parasite of mortrex, synapse, tyranids, vanguard invader]
    toughness: 5
    save: 4+
    wounds: 5
    leadership: 8+
    weapons: [Clawed limbs, Barbed ovipositor]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
weapons:
  Barbed ovipositor: {range: melee, A: 1, WS: 2+, S: 3, AP: -2, D: 3, abilities: [anti-infantry 3+, extra attacks]}
  Clawed limbs: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Tyranids]
  digests: {Parasitic Infection: 9e65e3f0da, It Itches!: c1d6fcd743, (models): 33fafa36b3, (options): 56ef98fc53}
