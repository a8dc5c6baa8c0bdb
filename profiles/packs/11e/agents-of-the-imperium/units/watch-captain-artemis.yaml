# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Watch Captain Artemis:
    faction: Agents of the Imperium
    points: 75
    keywords: [agents of the imperium, captain, character, epic hero, explosives, imperium, infantry, ordo xenos, watch captain artemis]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Hellfire Extremis, Master-crafted power weapon]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Tactical Instinct:
        unit: [sustained hits 1]
      Unstoppable Champion: [gets back up on 2+, gets back up with 3 wounds]
    can_lead: [Aquila Kill Team, Deathwatch Kill Team, Deathwatch Terminator Squad, Fortis Kill Team, Indomitor Kill Team, Spectrus Kill Team]
weapons:
  Hellfire Extremis: {range: 12, A: 3, S: 4, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, ignores cover, torrent]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Agents of the Imperium]
  digests: {(models): 2c01fe36d0, (options): af9d71e593, (attachments): 94d52d32da}
