# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fen Reeve:
    faction: Adeptus Titanicus
    points: 60
    keywords: [character, fen reeve, fenfolk, infantry]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Peat axe]
    can_lead: [Fen Wardens]
weapons:
  Peat axe: {range: melee, A: 2, WS: 3+, S: 4, AP: -1, D: 1}
pack:
  faction_keywords: [Fenfolk]
  digests: {(models): 21fe48dc73, (options): de5b43944f, (attachments): 85fbc8b3b0}
