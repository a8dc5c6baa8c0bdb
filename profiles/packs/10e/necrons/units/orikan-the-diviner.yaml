# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Orikan the Diviner:
    faction: Necrons
    points: 80
    keywords: [character, chronomancer, cryptek, epic hero, infantry, necrons, orikan the diviner]
    toughness: 4
    save: 4+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Staff of Tomorrow]
    rules:
      Master Chronomancer:
        leading: [invulnerable 4+]
      The Stars Are Right: ['attacks 6: weapon staff of tomorrow and if used', 'strength 12: weapon staff of tomorrow and if used', 'successful wounds critical on 2+: melee and if used']
    can_lead: [Immortals, Necron Warriors]
    beside:
    - {keywords: [royal warden]}
    - {keywords: [noble]}
weapons:
  Staff of Tomorrow: {range: melee, A: 2, WS: 3+, S: 4, AP: -3, D: D3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Necrons]
  digests: {Master Chronomancer: 1a8fc3197c, The Stars Are Right: a4e364080b, (models): e11efeb2c8, (options): 090ffda2ce, (attachments): 4f8172a53d}
