# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Dialogus:
    faction: Adepta Sororitas
    points: 40
    keywords: [adepta sororitas, character, dialogus, imperium, infantry]
    toughness: 3
    save: 3+
    wounds: 3
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Dialogus staff, Bolt pistol]
    can_support: [Battle Sisters Squad, Celestian Insidiants, Celestian Sacresants, Dominion Squad, Retributor Squad, Sisters Novitiate Squad, Sanctifiers]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Dialogus staff: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Support: 4cc6588007, Laud Hailer: 921ead82e7, Stirring Rhetoric: 9da1988976, (models): 86e2f1279f, (options): 6686a54b6a}
