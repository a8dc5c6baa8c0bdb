# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Rhino:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, dedicated transport, imperium, rhino, smoke, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Storm bolter, Armoured tracks]
    rules:
      Firing Deck 2:
        bearer: [firing deck 2]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Self Repair:
        bearer: [regain 1 wound]
    options:
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Self Repair: ec6c58a124, One Shot: b4fcb74464, (models): 960063fdc5, (options): 0ba8f69d19}
