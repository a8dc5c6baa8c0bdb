# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Baharroth:
    faction: Aeldari
    points: 115
    keywords: [aeldari, aspect warrior, asuryani, baharroth, character, epic hero, fly, grenades, infantry, jump pack, phoenix lord]
    toughness: 3
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Shining Blade, Fury of the Tempest]
    rules:
      Cry of the Wind: ['successful hits critical on 2+: ranged and if it has just arrived']
    can_lead: [Swooping Hawks]
weapons:
  Fury of the Tempest: {range: 24, A: 4, BS: 2+, S: 6, AP: -1, D: 2, abilities: [assault, lethal hits]}
  Shining Blade: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Asuryani]
  digests: {Cloudstrider: db54209be9, Cry of the Wind: 3c450b6a9e, (models): 19e1985036, (options): 67a38fd014, (attachments): 3f4b8036f3}
