# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Starweaver:
    faction: Aeldari
    points: 70
    keywords: [aeldari, dedicated transport, fly, frame, harlequins, smoke, starweaver, transport, vehicle]
    toughness: 6
    save: 4+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Close combat weapon, 2x Shuriken cannon]
    rules:
      Firing Deck 6:
        bearer: [firing deck 6]
      Deadly Demise 1:
        bearer: [deadly demise 1]
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 3, AP: 0, D: 1}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Harlequins]
  surcharges: {from_copy: 4, later: 10}
  digests: {Rapid Embarkation: 2880a96729, (models): a67c38c5da, (options): 7202327dca}
