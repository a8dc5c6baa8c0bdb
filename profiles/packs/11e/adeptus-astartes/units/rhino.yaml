# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Rhino:
    faction: Adeptus Astartes
    points: 70
    keywords: [adeptus astartes, dedicated transport, frame, imperium, rhino, smoke, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Armoured tracks, Storm Bolter]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Firing Deck 2:
        bearer: [firing deck 2]
    options:
    - with:
      - [Hunter-killer Missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hunter-killer Missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D3+3, abilities: [one shot]}
  Storm Bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 4, later: 10}
