# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Farseer Skyrunner:
    faction: Aeldari
    points: 60
    keywords: [aeldari, asuryani, character, farseer, farseer skyrunner, fly, mounted, psyker, ynnari]
    toughness: 4
    save: 6+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Witchblade, Eldritch Storm, Shuriken pistol, Twin shuriken catapult]
    rules:
      Branching Fates:
        leading: [change one roll to 6]
      Misfortune:
        enemy: [-1 to wound]
    options:
    - replace: [Witchblade]
      with:
      - [Singing spear]
    can_lead: [Windriders]
weapons:
  Eldritch Storm: {range: 24, A: D6, BS: 3+, S: 6, AP: -2, D: D3, abilities: [blast, psychic]}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Singing spear:
    modes:
      ranged: {range: 12, A: 1, BS: 3+, S: 9, AP: 0, D: 3, abilities: [assault, psychic]}
      melee: {range: melee, A: 2, WS: 2+, S: 3, AP: 0, D: 3, abilities: [psychic]}
  Twin shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, twin-linked]}
  Witchblade: {range: melee, A: 2, WS: 2+, S: 3, AP: 0, D: 2, abilities: [anti-infantry 2+, psychic]}
pack:
  faction_keywords: [Asuryani]
  digests: {Branching Fates: e40877a7ce, Misfortune: 6d52e6505f, (models): d3560274b4, (options): 79425e9fc9}
