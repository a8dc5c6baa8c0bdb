# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Imagifier:
    faction: Adepta Sororitas
    points: 55
    keywords: [adepta sororitas, character, grenades, imagifier, imperium, infantry]
    toughness: 3
    save: 3+
    wounds: 3
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Close combat weapon, Bolt pistol, Boltgun]
    rules:
      Stanchion of Holy Martyrs:
        leading: [save 2+, invulnerable 4+]
    can_support: [Battle Sisters Squad, Celestian Insidiants, Celestian Sacresants, Dominion Squad, Retributor Squad, Sanctifiers]
weapons:
  Boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Support: 2ebf5b8c0b, Litany of Deeds: 4f3abcc1db, Stanchion of Holy Martyrs: 392e2c3148, (models): e5c4536543, (options): 9f099825a6}
