# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Biologus Putrifier:
    faction: Death Guard
    points: 60
    keywords: [biologus putrifier, chaos, character, death guard, grenades, infantry, nurgle]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Plague knives, Hyper blight grenades, Injector pistol]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Foul Infusion:
        leading: [lethal hits, critical hits 5+]
    can_lead: [Plague Marines]
    beside:
    - {keywords: [character]}
weapons:
  Hyper blight grenades: {range: 12, A: D6, BS: 3+, S: 7, AP: -1, D: 2, abilities: [assault, blast, lethal hits]}
  Injector pistol: {range: 3, A: 1, BS: 3+, S: 4, AP: -1, D: 3, abilities: [anti-infantry 2+, pistol, precision]}
  Plague knives: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Death Guard]
  digests: {Foul Infusion: 45164ca913, Extraction of Fresh Disease: 2ede5dad3d, (models): 0227ef922f, (options): fe90464387, (attachments): fa72188b54}
