# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sororitas Rhino:
    faction: Adepta Sororitas
    points: 65
    keywords: [adepta sororitas, dedicated transport, frame, imperium, smoke, sororitas rhino, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Armoured tracks, Storm bolter]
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
  faction_keywords: [Adepta Sororitas]
  surcharges: {from_copy: 4, later: 10}
  digests: {Self Repair: 2cd991539b, (models): 0e1a391b8e, (options): acf6cac5ac}
