# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Reiver Squad:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, explosives, imperium, infantry, phobos, reiver squad, smoke]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Reiver
      count: 4
      weapons: [Monomolecular Combat Knife, Special-issue bolt pistol]
    - name: Reiver Sergeant
      weapons: [Monomolecular Combat Knife, Special-issue bolt pistol]
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 150}
    options:
    - replace: [Monomolecular Combat Knife]
      with:
      - [Bolt carbine, Close combat weapon]
      all: true
weapons:
  Bolt carbine: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, precision]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Combat knife: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1, abilities: [precision]}
  Monomolecular Combat Knife: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [precision]}
  Special-issue bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -2, D: 1, abilities: [pistol, precision]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Reiver grav-chute: {}
    Grapnel launcher: {}
