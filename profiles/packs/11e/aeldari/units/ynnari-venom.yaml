# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ynnari Venom:
    faction: Aeldari
    points: 65
    keywords: [aeldari, dedicated transport, fly, frame, transport, vehicle, venom, ynnari, ynnari venom]
    toughness: 6
    save: 4+
    wounds: 6
    leadership: 6+
    models:
    - name: Venom
      abilities: [invulnerable 6+]
      weapons: [Splinter cannon, Twin splinter rifle, Bladevanes]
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
  Bladevanes: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1}
  Splinter cannon: {range: 36, A: 3, BS: 3+, S: 3, AP: -1, D: 2, abilities: [anti-infantry 3+, sustained hits 1]}
  Twin splinter rifle: {range: 24, A: 2, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, rapid fire 1, twin-linked]}
pack:
  faction_keywords: [Ynnari]
  surcharges: {from_copy: 4, later: 10}
  digests: {Lithe Embarkation: 7c81c5c908, (models): 11e258ba8d, (options): 78713c64ba}
