# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Rhino:
    faction: Thousand Sons
    points: 80
    keywords: [chaos, chaos rhino, dedicated transport, frame, rhino, smoke, thousand sons, transport, tzeentch, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Armoured tracks, Inferno combi-bolter]
    rules:
      Firing Deck 2:
        bearer: [firing deck 2]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Sorcerous Support:
        friendly: ['+1 to hit: ranged and psychic and if the target is marked and it disembarked', '+1 to wound: ranged and psychic and if the target is marked and it disembarked']
    options:
    - with:
      - [Havoc launcher]
      limits:
      - {of: [Havoc launcher], up_to: 1}
    - replace: [Inferno combi-bolter]
      with:
      - [Havoc launcher]
      limits:
      - {of: [Havoc launcher], up_to: 1}
    - with:
      - [Inferno combi-bolter]
      - [Inferno combi-weapon]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Inferno combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [rapid fire 2]}
  Inferno combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -2, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  surcharges: {from_copy: 4, later: 10}
  digests: {Sorcerous Support: d976c0c564, (models): bfed86cbd0, (options): 7d9b23ee5b}
