# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Impulsor:
    faction: Black Templars
    points: 70
    keywords: [adeptus astartes, black templars, dedicated transport, frame, imperium, impulsor, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured Hull, Storm Bolters]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Firing Deck 7:
        bearer: [firing deck 7]
    options:
    - replace: [Storm Bolters]
      with:
      - [Fragstorm Grenade Launchers]
    - with:
      - [Ironhail Heavy Stubber]
      - {weapons: [Multi-melta], points: 10}
    - with:
      - [Bellicatus missile array]
      - {rules: {Shield Dome: {source: wargear, unit: [invulnerable 5+]}}}
weapons:
  Armoured Hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Bellicatus missile array:
    modes:
      frag: {range: 48, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
      icarus: {range: 48, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [anti-fly 2+]}
      krak: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: D3+3}
  Fragstorm Grenade Launchers: {range: 18, A: 6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 2]}
  Ironhail Heavy Stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
  Storm Bolters: {range: 24, A: 4, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 4]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  wargear:
    Shield Dome: {rules: {Shield Dome: [invulnerable 5+]}}
    Orbital Comms Array: {}
  surcharges: {from_copy: 4, later: 10}
