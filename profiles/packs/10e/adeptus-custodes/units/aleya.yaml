# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Aleya:
    faction: Adeptus Custodes
    points: 65
    keywords: [adeptus custodes, aleya, anathema psykana, character, epic hero, imperium, infantry]
    toughness: 3
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Somnus]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Tactical Perception:
        leading: [fights first]
      Tenacious Spirit:
        leading: ['+1 to hit: own below full', '+1 to wound: own below half']
      Daughter of the Abyss: ['feel no pain 3+: psychic/mortal wounds']
    can_lead: [Prosecutors, Vigilators, Witchseekers]
weapons:
  Somnus: {range: melee, A: 4, WS: 2+, S: 6, AP: -3, D: 3, abilities: [anti-psyker 5+, devastating wounds]}
pack:
  faction_keywords: [Adeptus Custodes]
  without: [Martial Ka’tah]
  digests: {Tactical Perception: d9e00539bb, Tenacious Spirit: 50d61b2d6e, Daughter of the Abyss: f1b9d4e1d1, (models): e0a63dd93a, (options): 23b78212d4, (attachments): 3d5211240b}
