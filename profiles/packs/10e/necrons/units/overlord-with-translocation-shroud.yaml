# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Overlord with Translocation Shroud:
    faction: Necrons
    points: 85
    keywords: [character, infantry, necrons, noble, overlord, overlord with translocation shroud]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Overlord’s blade]
    rules:
      Resurrection Orb:
        source: wargear
        leading: ['heal D6 wounds: if used']
    can_lead: [Immortals, Lychguard, Necron Warriors]
weapons:
  Overlord’s blade: {range: melee, A: 4, WS: 2+, S: 8, AP: -3, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Necrons]
  wargear:
    Resurrection Orb: {rules: {Resurrection Orb: {leading: ['heal D6 wounds: if used']}}}
  digests: {My Will Be Done: e2751fe333, Translocation Shroud: b150a5e5ea, Resurrection Orb: 3a1fed11a2, (models): abb150680d, (options): 3d7d3c8304, (attachments): 52cb5fe9e8}
