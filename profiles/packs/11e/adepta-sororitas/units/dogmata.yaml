# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Dogmata:
    faction: Adepta Sororitas
    points: 45
    keywords: [adepta sororitas, character, dogmata, grenades, imperium, infantry]
    toughness: 3
    save: 3+
    wounds: 3
    leadership: 6+
    abilities: [invulnerable 6+]
    weapons: [Mace of the righteous, Bolt pistol]
    can_support: [Battle Sisters Squad, Celestian Insidiants, Celestian Sacresants, Dominion Squad, Retributor Squad, Sanctifiers]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Mace of the righteous: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Support: 2ebf5b8c0b, Executioner of Heretics: 6cc3035375, Unflinching Determination: c178424df2, (models): 93b3b82965, (options): 107e765326}
