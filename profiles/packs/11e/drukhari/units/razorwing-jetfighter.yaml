# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Razorwing Jetfighter:
    faction: Drukhari
    points: 170
    keywords: [aeldari, aircraft, drukhari, fly, razorwing jetfighter, vehicle]
    toughness: 8
    save: 4+
    wounds: 10
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Bladed wings, Twin splinter rifle, 2x Dark lance, Razorwing missiles]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Stealth:
        bearer: [stealth]
      Nowhere to Run:
        enemy: ['-2 to charge: non-own unit monster/own unit vehicle']
      Ground-attack Craft: ['+1 to hit: ranged and non-fly']
    options:
    - replace: [Twin splinter rifle]
      with:
      - [Splinter cannon]
    - replace: [Dark lance, Dark lance]
      with:
      - [2x Disintegrator cannon]
weapons:
  Bladed wings: {range: melee, A: 3, WS: 4+, S: 6, AP: -1, D: 1}
  Dark lance: {range: 36, A: 1, BS: 3+, S: 12, AP: -3, D: D6+2}
  Disintegrator cannon: {range: 36, A: 3, BS: 3+, S: 6, AP: -3, D: 2}
  Razorwing missiles:
    modes:
      monoscythe missiles: {range: 48, A: D6, BS: 3+, S: 6, AP: -1, D: 2, abilities: [blast]}
      shatterfield missiles: {range: 48, A: D6, BS: 3+, S: 7, AP: -2, D: 1, abilities: [blast]}
      neurotoxin missiles: {range: 48, A: D6+3, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 2+, blast]}
  Splinter cannon: {range: 36, A: 3, BS: 3+, S: 3, AP: -1, D: 2, abilities: [anti-infantry 3+, sustained hits 1]}
  Twin splinter rifle: {range: 24, A: 2, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Drukhari]
  digests: {Nowhere to Run: 68a819e7da, Ground-attack Craft: 1029f593a8, (models): 2659f5c85d, (options): ef942e0aad}
