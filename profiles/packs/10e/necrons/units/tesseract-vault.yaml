# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tesseract Vault:
    faction: Necrons
    points: 425
    keywords: [fly, necrons, tesseract vault, titanic, towering, vehicle]
    toughness: 12
    save: 2+
    wounds: 24
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [4x Tesla spheres, Armoured bulk]
    rules:
      Deadly Demise D6+3:
        bearer: [deadly demise D6+3]
weapons:
  Armoured bulk: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Tesla spheres: {range: 24, A: 6, BS: 3+, S: 7, AP: 0, D: 1, abilities: [sustained hits 2]}
pack:
  faction_keywords: [Necrons]
  digests: {Powers of the C’tan: 05a59bd5d7, Damaged: 72159bd865, (models): c87b8a4832, (options): cb397ef46c}
