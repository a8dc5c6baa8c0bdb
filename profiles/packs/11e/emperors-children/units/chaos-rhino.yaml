# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Rhino:
    faction: Emperor’s Children
    points: 70
    keywords: [chaos, chaos rhino, dedicated transport, emperor's children, frame, rhino, slaanesh, smoke, transport, vehicle]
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
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
pack:
  faction_keywords: [Emperor’s Children]
  surcharges: {from_copy: 4, later: 10}
  digests: {Assault Vehicle: 5b6a3f8014, (models): df300dbc8b, (options): 4293161d0d}
