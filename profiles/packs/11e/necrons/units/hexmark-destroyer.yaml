# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hexmark Destroyer:
    faction: Necrons
    points: 75
    keywords: [character, destroyer cult, hexmark destroyer, infantry, necrons]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    weapons: [Close combat weapon, Enmitic disintegrator pistols]
    rules:
      Lone Operative: [lone operative]
      Inescapable Death:
        unit: [overwatch hits 2+]
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Enmitic disintegrator pistols: {range: 18, A: 6, BS: 2+, S: 6, AP: -2, D: 1, abilities: [ignores cover, pistol]}
pack:
  faction_keywords: [Necrons]
  digests: {Inescapable Death: 43cfb8481c, Multi-threat Eliminator: 369a122075, (models): 5eb3872331, (options): 2f5322028b}
