# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Orikan the Diviner:
    faction: Necrons
    points: 90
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
    can_support: [Immortals, Necron Warriors]
weapons:
  Staff of Tomorrow: {range: melee, A: 2, WS: 3+, S: 4, AP: -3, D: D3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Necrons]
  digests: {Support: 337f151286, Master Chronomancer: 1a8fc3197c, The Stars Are Right: a4e364080b, (models): e11efeb2c8, (options): 090ffda2ce, (attachments): 48366449cd}
