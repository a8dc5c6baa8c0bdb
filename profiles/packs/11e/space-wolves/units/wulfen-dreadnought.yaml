# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wulfen Dreadnought:
    faction: Space Wolves
    points: 140
    keywords: [adeptus astartes, dreadnought, imperium, space wolves, vehicle, walker, wulfen, wulfen dreadnought]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    weapons: [Fenrisian great axe, Storm bolter, Great wolf claw]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Violent Fury: ['twin-linked: melee and carries 2x melee weapon']
    options:
    - replace: [Storm bolter]
      with:
      - [Heavy flamer]
    - replace: [Fenrisian great axe]
      with:
      - {rules: {Blizzard Shield: {source: wargear, bearer: [invulnerable 4+]}}}
weapons:
  Fenrisian great axe:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 6, AP: -2, D: 1}
      strike: {range: melee, A: 6, WS: 3+, S: 10, AP: -2, D: D3+3}
  Great wolf claw: {range: melee, A: 6, WS: 3+, S: 10, AP: -3, D: 3}
  Heavy flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Blizzard Shield: {rules: {Blizzard Shield: {bearer: [invulnerable 4+]}}}
  surcharges: {from_copy: 3, later: 10}
