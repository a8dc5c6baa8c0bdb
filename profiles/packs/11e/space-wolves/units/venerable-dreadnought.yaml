# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Venerable Dreadnought:
    faction: Space Wolves
    points: 130
    keywords: [adeptus astartes, dreadnought, imperium, smoke, space wolves, vehicle, venerable dreadnought, walker]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    weapons: [Storm bolter, Dreadnought combat weapon, Assault Cannon]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Fervour of the Ancients:
        unit: ['+1 to charge: own unit space wolves']
        friendly: ['+1 to charge: own unit space wolves']
    options:
    - replace: [Assault Cannon, Storm bolter, Dreadnought combat weapon]
      with:
      - {weapons: [Fenrisian great axe, Heavy flamer], rules: {Blizzard Shield: {source: wargear, bearer: [invulnerable 4+]}}}
    - replace: [Storm bolter]
      with:
      - [Heavy flamer]
    - replace: [Assault Cannon, Storm bolter]
      with:
      - [Heavy flamer, Helfrost cannon]
      - [Multi-melta, Heavy flamer]
    - replace: [Assault Cannon, Dreadnought combat weapon]
      with:
      - {weapons: [Fenrisian great axe], rules: {Blizzard Shield: {source: wargear, bearer: [invulnerable 4+]}}}
    - replace: [Assault Cannon]
      with:
      - [Multi-melta]
      - [Helfrost cannon]
weapons:
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1]}
  Dreadnought combat weapon: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 3}
  Fenrisian great axe:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 6, AP: -2, D: 1}
      strike: {range: melee, A: 6, WS: 3+, S: 10, AP: -2, D: D3+3}
  Heavy flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Helfrost cannon:
    modes:
      dispersed: {range: 12, A: 3, S: 6, AP: -1, D: 2, abilities: [torrent]}
      focused: {range: 36, A: 1, BS: 3+, S: 10, AP: -3, D: 5}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Blizzard Shield: {rules: {Blizzard Shield: {bearer: [invulnerable 4+]}}}
  surcharges: {from_copy: 3, later: 10}
