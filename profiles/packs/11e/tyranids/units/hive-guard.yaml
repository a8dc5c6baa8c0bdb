# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hive Guard:
    faction: Tyranids
    points: 80
    keywords: [great devourer, hive guard, infantry, tyranids]
    toughness: 7
    save: 3+
    wounds: 4
    leadership: 8+
    models: 3
    weapons: [Chitinous claws and teeth, Shockcannon]
    rules:
      Defensive Stance: [overwatch hits 5+, 'overwatch hits 4+: if it is on an objective']
    sizes:
    - {models: [3], points: 80}
    - {models: [6], points: 160}
    options:
    - replace: [Shockcannon]
      with:
      - [Impaler cannon]
weapons:
  Chitinous claws and teeth: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1}
  Impaler cannon: {range: 36, A: 4, BS: 4+, S: 5, AP: -1, D: 1, abilities: [heavy, indirect fire]}
  Shockcannon: {range: 24, A: 2, BS: 3+, S: 7, AP: -1, D: 3, abilities: [anti-vehicle 2+]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  surcharges: {from_copy: 3, later: 10}
  digests: {Defensive Stance: 10c421c206, (models): f4833eb064, (options): 39dfcb617d}
