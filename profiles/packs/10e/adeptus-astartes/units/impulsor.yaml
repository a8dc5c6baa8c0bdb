# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Impulsor:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, dedicated transport, imperium, impulsor, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [2x Storm bolter, Armoured hull]
    rules:
      Firing Deck 6:
        bearer: [firing deck 6]
      Deadly Demise D3:
        bearer: [deadly demise D3]
    options:
    - with:
      - [Bellicatus missile array]
      - [Ironhail skytalon array]
      - {rules: {Shield Dome: {source: wargear, bearer: [invulnerable 5+]}}}
    - replace: [Storm bolter, Storm bolter]
      with:
      - [2x Fragstorm grenade launcher]
    - with:
      - [Ironhail heavy stubber]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Bellicatus missile array:
    modes:
      frag: {range: 48, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
      icarus: {range: 48, A: D3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [anti-fly 2+]}
      krak: {range: 48, A: 1, BS: 3+, S: 8, AP: -2, D: D6}
  Fragstorm grenade launcher: {range: 18, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Ironhail skytalon array: {range: 36, A: 8, BS: 3+, S: 4, AP: 0, D: 1, abilities: [sustained hits 1, anti-fly 4+]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Orbital Comms Array: {}
    Shield Dome: {rules: {Shield Dome: {bearer: [invulnerable 5+]}}}
  digests: {Assault Vehicle: 5b6a3f8014, Orbital Comms Array: 87bdaed8ca, Shield Dome: 54de49477b, (models): 07e22b9a6d, (options): 19810972d8}
