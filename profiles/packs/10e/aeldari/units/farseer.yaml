# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Farseer:
    faction: Aeldari
    points: 70
    keywords: [aeldari, asuryani, character, farseer, infantry, psyker]
    toughness: 3
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Shuriken pistol, Witchblade, Eldritch Storm]
    rules:
      Branching Fates:
        leading: ['change one roll to 6: non-own support weapon']
      Guide:
        friendly: ['+1 to hit: own aeldari and if the target is marked']
    options:
    - replace: [Witchblade]
      with:
      - [Singing spear]
    can_lead: [Guardian Defenders, Storm Guardians, Warlock Conclave]
weapons:
  Eldritch Storm: {range: 24, A: D6, BS: 3+, S: 6, AP: -2, D: D3, abilities: [blast, psychic]}
  Shuriken pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Singing spear:
    modes:
      ranged: {range: 12, A: 1, BS: 2+, S: 9, AP: 0, D: 3, abilities: [assault, psychic]}
      melee: {range: melee, A: 2, WS: 2+, S: 3, AP: 0, D: 3, abilities: [psychic]}
  Witchblade: {range: melee, A: 2, WS: 2+, S: 3, AP: 0, D: 2, abilities: [anti-infantry 2+, psychic]}
pack:
  faction_keywords: [Asuryani]
  digests: {Branching Fates: 3a8eae4cf3, Guide: 4ebaef03f7, (models): 4df70de1f8, (options): 2c8bfdac26, (attachments): e38f8b0f15}
