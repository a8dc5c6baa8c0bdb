# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Imotekh the Stormlord:
    faction: Necrons
    points: 100
    keywords: [character, epic hero, imotekh the stormlord, infantry, necrons, noble]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Gauntlet of Fire, Staff of the Destroyer]
    rules:
      Lord of the Storm:
        unit: ['D3 mortal wounds on 2-5 or D3+3 on 6: within 12 and if used']
    can_lead: [Immortals, Lychguard, Necron Warriors]
weapons:
  Gauntlet of Fire: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Staff of the Destroyer:
    modes:
      ranged: {range: 18, A: 3, BS: 2+, S: 6, AP: -3, D: 2}
      melee: {range: melee, A: 4, WS: 2+, S: 6, AP: -3, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Necrons]
  digests: {Grand Strategist: 6db968973a, Lord of the Storm: a8d53ba33f, (models): 3ce000f3c2, (options): 5949886f01, (attachments): 52cb5fe9e8}
