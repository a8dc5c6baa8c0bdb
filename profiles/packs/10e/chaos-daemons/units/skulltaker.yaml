# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Skulltaker:
    faction: Chaos Daemons
    points: 85
    keywords: [chaos, character, daemon, epic hero, infantry, khorne, legiones daemonica, skulltaker]
    toughness: 4
    save: 4+
    wounds: 5
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [The Slayer Sword]
    rules:
      Lord of Decapitations:
        leading: ['devastating wounds: melee']
      Skulls for Khorne: ['reroll hits: character', 'reroll wounds: character']
    can_lead: [Bloodletters]
weapons:
  The Slayer Sword: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 3, abilities: [devastating wounds, precision]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Lord of Decapitations: 592831004b, Skulls for Khorne: 57b42f1804, (models): aea65c5152, (options): bede5089ff, (attachments): 2ae982e7f5}
