# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chronomancer:
    faction: Necrons
    points: 65
    keywords: [character, chronomancer, cryptek, infantry, necrons]
    toughness: 4
    save: 4+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Chronomancer’s stave]
    rules:
      Timesplinter Mantle:
        leading: [-1 to be hit]
    can_lead: [Immortals, Necron Warriors]
    beside:
    - {keywords: [royal warden]}
    - {keywords: [noble]}
weapons:
  Chronomancer’s stave:
    modes:
      ranged: {range: 18, A: D6, BS: 4+, S: 5, AP: -1, D: 1, abilities: [blast]}
      melee: {range: melee, A: 3, WS: 4+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Necrons]
  digests: {Timesplinter Mantle: 3d1c4f92c0, Chronometron: 4f962052dd, (models): 74fdcb5466, (options): 7b0d070c1a, (attachments): 4f8172a53d}
