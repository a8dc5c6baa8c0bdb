# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Overlord:
    faction: Necrons
    points: 90
    keywords: [character, infantry, necrons, noble, overlord]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Tachyon arrow, Overlord’s blade]
    rules:
      Implacable Resilience: ['-1 damage taken: allocated']
    options:
    - replace: [Tachyon arrow, Overlord’s blade]
      with:
      - [Staff of light]
      - [Voidscythe]
      - {weapons: [Staff of light], rules: {Resurrection orb: {source: wargear, unit: ['heal D6 wounds: if used']}}}
      - {weapons: [Voidscythe], rules: {Resurrection orb: {source: wargear, unit: ['heal D6 wounds: if used']}}}
    can_lead: [Immortals, Lychguard, Necron Warriors]
weapons:
  Overlord’s blade: {range: melee, A: 4, WS: 2+, S: 8, AP: -3, D: 2, abilities: [devastating wounds]}
  Staff of light:
    modes:
      ranged: {range: 18, A: 3, BS: 2+, S: 5, AP: -2, D: 1}
      melee: {range: melee, A: 4, WS: 2+, S: 5, AP: -2, D: 1}
  Tachyon arrow: {range: 72, A: 1, BS: 2+, S: 16, AP: -5, D: D6+2, abilities: [one shot]}
  Voidscythe: {range: melee, A: 3, WS: 3+, S: 12, AP: -3, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Necrons]
  wargear:
    Resurrection orb: {rules: {Resurrection orb: ['heal D6 wounds: if used']}}
  digests: {My Will Be Done: e2751fe333, Implacable Resilience: 29e2f17b1b, Resurrection Orb: 3abdef9527, (models): 925eb69b8d, (options): e016e5d8ea, (attachments): 52cb5fe9e8}
