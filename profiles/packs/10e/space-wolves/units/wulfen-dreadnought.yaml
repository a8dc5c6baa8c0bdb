# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wulfen Dreadnought:
    faction: Space Wolves
    points: 135
    keywords: [adeptus astartes, dreadnought, imperium, space wolves, vehicle, walker, wulfen, wulfen dreadnought]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    weapons: [Storm bolter, Fenrisian great axe, Great wolf claw]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Violent Fury:
        bearer: ['twin-linked: melee and carries 2x melee weapon']
    options:
    - replace: [Fenrisian great axe]
      with:
      - {weapons: [Heavy flamer], rules: {Blizzard Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      limits:
      - {of: [Blizzard Shield], up_to: 1}
    - replace: [Great wolf claw, Storm bolter]
      with:
      - {weapons: [Heavy flamer], rules: {Blizzard Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      limits:
      - {of: [Blizzard Shield], up_to: 1}
    - replace: [Heavy flamer]
      with:
      - [Storm bolter]
weapons:
  Fenrisian great axe:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 6, AP: -2, D: 1}
      strike: {range: melee, A: 6, WS: 3+, S: 10, AP: -2, D: D6+1}
  Great wolf claw: {range: melee, A: 6, WS: 3+, S: 10, AP: -3, D: 3}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Blizzard Shield: {rules: {Blizzard Shield: {bearer: [invulnerable 4+]}}}
  digests: {Bestial Rage: b19ff392a5, Violent Fury: dad83dc048, Blizzard Shield: d7b3d403df, (models): 9a53421aeb, (options): 43a56f5ee3}
