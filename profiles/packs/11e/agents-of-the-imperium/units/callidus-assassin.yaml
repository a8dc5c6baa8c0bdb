# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Callidus Assassin:
    faction: Agents of the Imperium
    points: 100
    keywords: [agents of the imperium, callidus assassin, character, epic hero, imperium, infantry, officio assassinorum]
    toughness: 4
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Neural shredder, Phase sword and poison blades]
    rules:
      Lone Operative: [lone operative]
      Fights First: [fights first]
weapons:
  Neural shredder: {range: 12, A: D6, S: 5, AP: -2, D: 1, abilities: [anti-infantry 2+, blast 2, torrent]}
  Phase sword and poison blades: {range: melee, A: 5, WS: 2+, S: 5, AP: -4, D: 2, abilities: [lethal hits, precision]}
pack:
  faction_keywords: [Agents of the Imperium]
  digests: {Acrobatic Escape: 9c2b7fbfc8, Reign of Confusion: 3cacba7929, Shadow Assignment: 56cfcc3cb9, (models): 723d7500b3, (options): 4d324f66bd}
