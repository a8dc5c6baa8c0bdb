# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lord of Poxes:
    faction: Death Guard
    points: 75
    keywords: [chaos, character, death guard, grenades, infantry, lord of poxes, nurgle]
    toughness: 6
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Plasma pistol, Great plague blade]
    rules:
      Shroud of Disease:
        leading: [lone operative 18]
    can_lead: [Plague Marines]
weapons:
  Great plague blade: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 2, abilities: [devastating wounds, lethal hits]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Death Guard]
  digests: {Gift of Poxes: 7efbf6b2b6, Shroud of Disease: 80bb879255, (models): ec50926db8, (options): d0df8c635c, (attachments): 7778579f1b}
