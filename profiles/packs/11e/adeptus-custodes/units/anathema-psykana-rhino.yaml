# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Anathema Psykana Rhino:
    faction: Adeptus Custodes
    points: 70
    keywords: [adeptus custodes, anathema psykana, anathema psykana rhino, dedicated transport, frame, imperium, smoke, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Storm bolter, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Daughters of the Abyss: ['feel no pain 3+: psychic']
      Psychic Null:
        friendly: ['feel no pain 5+: psychic and own unit adeptus custodes']
      Firing Deck 2:
        bearer: [firing deck 2]
    options:
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D3+3, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Anathema Psykana, Adeptus Custodes]
  without: [Martial Ka'tah, Aegis of the Emperor]
  surcharges: {from_copy: 4, later: 10}
