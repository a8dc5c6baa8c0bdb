# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wolf Priest:
    faction: Space Wolves
    points: 70
    keywords: [adeptus astartes, character, imperium, infantry, space wolves, tacticus, wolf priest]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Absolvor bolt pistol, Crozius arcanum]
    rules:
      Litany of Hate:
        leading: ['+1 to wound: melee']
      Healing Balms:
        leading: [revive 1 model]
    can_lead: [Blood Claws, Grey Hunters, Wolf Guard Headtakers]
weapons:
  Absolvor bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  Crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  digests: {Leader: a6c1ae2c10, Healing Balms: 22ac50b0ab, Litany of Hate: ec43c4a054, (models): 8396e13151, (options): cdf09a9020, (attachments): ad7acc3c44}
