# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Venom:
    faction: Drukhari
    points: 65
    keywords: [aeldari, dedicated transport, drukhari, fly, frame, transport, vehicle, venom]
    toughness: 6
    save: 4+
    wounds: 6
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Bladevanes, Twin splinter rifle, Splinter cannon]
    rules:
      Firing Deck 6:
        bearer: [firing deck 6]
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Stealth:
        bearer: [stealth]
    options:
    - replace: [Twin splinter rifle]
      with:
      - [Splinter cannon]
weapons:
  Bladevanes: {range: melee, A: 3, WS: 4+, S: 5, AP: -1, D: 1}
  Splinter cannon: {range: 36, A: 3, BS: 3+, S: 3, AP: -1, D: 2, abilities: [anti-infantry 3+, sustained hits 1]}
  Twin splinter rifle: {range: 24, A: 2, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Drukhari]
  surcharges: {from_copy: 4, later: 10}
  digests: {Rapid Deployment: ee3ca8146a, Aerialists: b1b61f3fea, (models): 11e258ba8d, (options): 78713c64ba}
