# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Logan Grimnar:
    faction: Space Wolves
    points: 110
    keywords: [adeptus astartes, chapter master, character, epic hero, imperium, infantry, logan grimnar, space wolves, terminator]
    toughness: 5
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Axe Morkai, Tyrnak and Fenrir]
    can_lead: [Wolf Guard Terminators]
weapons:
  Axe Morkai:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 6, AP: -2, D: 1}
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Tyrnak and Fenrir: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  digests: {High King of Fenris: ba8d41a69e, Guile of the Wolf: '5011795114', Embarking Within Transports: 6b50bd5dd8, (models): 4823aaa83a, (options): f564d0f99a, (attachments): 6eface39a8}
