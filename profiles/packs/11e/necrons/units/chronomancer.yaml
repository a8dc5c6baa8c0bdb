# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chronomancer:
    faction: Necrons
    points: 70
    keywords: [character, chronomancer, cryptek, infantry, necrons]
    toughness: 4
    save: 4+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Aeonstave]
    rules:
      Timesplinter Mantle:
        unit: [stealth, '-1 to be hit: melee']
    can_support: [Immortals, Necron Warriors]
weapons:
  Aeonstave:
    modes:
      ranged: {range: 18, A: D6, BS: 4+, S: 5, AP: -1, D: 1, abilities: [blast]}
      melee: {range: melee, A: 3, WS: 4+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Necrons]
  wargear:
    Chronomancer’s stave: {weapons: [Aeonstave]}
  surcharges: {from_copy: 2, later: 10}
  digests: {Support: 337f151286, Timesplinter Mantle: 5f9eca0005, Chronometron: 4f962052dd, (models): 74fdcb5466, (options): 7b0d070c1a, (attachments): 48366449cd}
