# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Inner Circle Companions:
    faction: Dark Angels
    points: 90
    keywords: [adeptus astartes, dark angels, deathwing, imperium, infantry, inner circle companions, tacticus]
    toughness: 5
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Inner Circle Companion
      count: 3
      weapons: [Heavy bolt pistol, Calibanite greatsword]
    rules:
      Braziers of Judgement: [stealth, '-1 to be hit: melee']
      Enmity for the Unworthy: ['+1 to hit: character']
    sizes:
    - {models: [3], points: 90}
    - {models: [6], points: 180}
weapons:
  Calibanite greatsword:
    modes:
      strike: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2, abilities: [lethal hits]}
      sweep: {range: melee, A: 5, WS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 2]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  surcharges: {from_copy: 3, later: 15}
