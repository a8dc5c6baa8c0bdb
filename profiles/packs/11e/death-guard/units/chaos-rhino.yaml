# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Rhino:
    faction: Death Guard
    points: 75
    keywords: [chaos, chaos rhino, death guard, dedicated transport, frame, nurgle, rhino, smoke, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Combi-bolter, Armoured tracks]
    rules:
      Firing Deck 2:
        bearer: [firing deck 2]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fire Support:
        friendly: ['reroll wounds: ranged and if the target is marked and it disembarked']
    options:
    - with:
      - [Havoc launcher]
      limits:
      - {of: [Havoc launcher], up_to: 1}
    - replace: [Combi-bolter]
      with:
      - [Havoc launcher]
      limits:
      - {of: [Havoc launcher], up_to: 1}
    - with:
      - [Combi-bolter]
      - [Combi-weapon]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
pack:
  faction_keywords: [Death Guard]
  surcharges: {from_copy: 4, later: 10}
  digests: {Fire Support: bc3e8b6d1d, (models): df300dbc8b, (options): 3434cb45a5}
