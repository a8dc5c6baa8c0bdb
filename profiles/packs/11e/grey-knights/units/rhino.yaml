# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Rhino:
    faction: Grey Knights
    points: 70
    keywords: [dedicated transport, frame, grey knights, imperium, rhino, smoke, transport, vehicle]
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
      Truesilver Aegis:
        unit: ['feel no pain 6+: mortal wounds and own unit grey knights']
        friendly: ['feel no pain 6+: mortal wounds and own unit grey knights']
    options:
    - with:
      - [Hunter-killer missile]
    - with:
      - [Storm bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  without: [Gate of Infinity]
  surcharges: {from_copy: 4, later: 10}
  digests: {Truesilver Aegis: a2cb7b3f3c, (models): 960063fdc5, (options): ca3b44f5da}
