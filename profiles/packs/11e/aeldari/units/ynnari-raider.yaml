# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ynnari Raider:
    faction: Aeldari
    points: 70
    keywords: [aeldari, dedicated transport, fly, frame, raider, transport, vehicle, ynnari, ynnari raider]
    toughness: 8
    save: 4+
    wounds: 10
    leadership: 6+
    models:
    - name: Raider
      abilities: [invulnerable 6+]
      weapons: [Dark lance, Bladevanes]
    rules:
      Firing Deck 11:
        bearer: [firing deck 11]
      Deadly Demise D3:
        bearer: [deadly demise D3]
    options:
    - replace: [Dark lance]
      with:
      - [Disintegrator cannon]
weapons:
  Bladevanes: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Dark lance: {range: 36, A: 1, BS: 3+, S: 12, AP: -3, D: D6+2}
  Disintegrator cannon: {range: 36, A: 3, BS: 3+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Ynnari]
  surcharges: {from_copy: 4, later: 10}
  digests: {Aethersails: 7a7db18b52, (models): fb5bea11c8, (options): 03a5b5744b}
