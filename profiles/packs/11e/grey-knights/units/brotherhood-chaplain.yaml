# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Brotherhood Chaplain:
    faction: Grey Knights
    points: 70
    keywords: [brotherhood chaplain, character, grey knights, imperium, infantry, psyker, terminator]
    toughness: 6
    save: 2+
    wounds: 5
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Crozius arcanum]
    rules:
      Zealous Path:
        leading: [reroll charge]
    can_lead: [Brotherhood Terminator Squad, Paladin Squad]
weapons:
  Crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  digests: {Zealous Path: a9a6e3dcdd, Litanies of Sanctity: bb6c91be91, (models): ed10b4b5ce, (options): 5584acae2c, (attachments): a675748829}
