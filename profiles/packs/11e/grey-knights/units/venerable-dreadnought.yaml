# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Venerable Dreadnought:
    faction: Grey Knights
    points: 130
    keywords: [character, grey knights, imperium, psyker, smoke, vehicle, venerable dreadnought, walker]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    weapons: [Dreadnought combat weapon, Storm bolter, Assault Cannon]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Guidance of the Ancients:
        friendly: ['+1 to hit: ranged and own grey knights and if the target is marked']
    options:
    - replace: [Assault Cannon]
      with:
      - [Heavy plasma cannon]
      - [Twin lascannon]
    - replace: [Storm bolter]
      with:
      - [Heavy flamer]
weapons:
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Dreadnought combat weapon: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 3}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Heavy plasma cannon:
    modes:
      standard: {range: 36, A: D3, BS: 3+, S: 7, AP: -2, D: 2, abilities: [blast]}
      supercharge: {range: 36, A: D3, BS: 3+, S: 8, AP: -3, D: 3, abilities: [blast, hazardous]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Grey Knights]
  surcharges: {from_copy: 3, later: 10}
  digests: {Guidance of the Ancients: b2824f2656, (models): 8d53d7954e, (options): b5bc8d67d5}
