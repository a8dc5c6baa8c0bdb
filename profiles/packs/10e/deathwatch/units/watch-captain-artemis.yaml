# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Watch Captain Artemis:
    faction: Deathwatch
    points: 65
    keywords: [adeptus astartes, captain, character, deathwatch, epic hero, grenades, imperium, infantry, watch captain artemis]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Hellfire Extremis, Master-crafted power weapon]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Tactical Instinct:
        leading: [lethal hits]
      Unstoppable Champion: [gets back up on 2+, gets back up with 1 wound]
    can_lead: [Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Hellfire Extremis: {range: 12, A: D6, S: 4, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, ignores cover, torrent]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  digests: {Tactical Instinct: 9cd90a9e93, Unstoppable Champion: c290034c27, (models): 2c01fe36d0, (options): af9d71e593, (attachments): 4237247faa}
