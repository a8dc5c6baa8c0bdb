# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tesseract Vault:
    faction: Necrons
    points: 465
    keywords: [fly, frame, necrons, tesseract vault, titanic, towering, vehicle]
    toughness: 12
    save: 2+
    wounds: 24
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [4x Tesla spheres, Armoured bulk, Antimatter Meteor, Cosmic Fire, Time’s Arrow]
    rules:
      Deadly Demise D6+3:
        bearer: [deadly demise D6+3]
      Damaged:
        bearer: ['only 1 of these: weapon antimatter meteor/weapon cosmic fire/weapon time''s arrow and damaged 8']
      Powers of the C’tan:
        bearer: ['only 2 of these: weapon antimatter meteor/weapon cosmic fire/weapon time''s arrow']
weapons:
  Antimatter Meteor: {range: 24, A: D6+3, BS: 3+, S: 10, AP: -3, D: 3, abilities: [blast, devastating wounds, indirect fire]}
  Armoured bulk: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Cosmic Fire: {range: 18, A: 3D6, S: 6, AP: -2, D: 1, abilities: [ignores cover, devastating wounds, torrent]}
  Tesla spheres: {range: 24, A: 6, BS: 3+, S: 7, AP: 0, D: 1, abilities: [sustained hits 2]}
  Time’s Arrow: {range: 24, A: 1, BS: 2+, S: 3, AP: -2, D: 6, abilities: [devastating wounds, anti-character 4+, precision]}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 2, later: 40}
  digests: {Powers of the C’tan: 05a59bd5d7, Damaged: 72159bd865, (models): c87b8a4832, (options): cb397ef46c}
