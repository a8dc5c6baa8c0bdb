# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Commissar Yarrick:
    faction: Astra Militarum
    points: 110
    keywords: [astra militarum, character, commissar yarrick, epic hero, imperium, infantry, officer]
    toughness: 4
    save: 4+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Laspistol, Bale Eye, Power klaw, Power sword]
    rules:
      Will of Iron: [gets back up on 2+, gets back up with 3 wounds]
    can_lead: [Cadian Shock Troops, Catachan Jungle Fighters, Death Korps of Krieg, Kasrkin, Krieg Combat Engineers, Tempestus Scions]
weapons:
  Bale Eye: {range: 12, A: 2, BS: 2+, S: 6, AP: -2, D: D3+1, abilities: [precision]}
  Laspistol: {range: 12, A: 1, BS: 2+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Power klaw: {range: melee, A: 4, WS: 2+, S: 8, AP: -2, D: 2}
  Power sword: {range: melee, A: 6, WS: 2+, S: 4, AP: -2, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Astra Militarum]
  digests: {Will of Iron: 4b999682cc, Hero of Hades Hive: 112e214d98, Orders: 6d219542c1, (models): d5caf8b1bf, (options): 4cbd5331f8, (attachments): 64c30f18f3}
