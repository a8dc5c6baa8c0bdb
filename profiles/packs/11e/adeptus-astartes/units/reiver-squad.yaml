# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Reiver Squad:
    faction: Adeptus Astartes
    points: 85
    keywords: [adeptus astartes, explosives, imperium, infantry, phobos, reiver squad, smoke]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Reiver
      count: 4
      weapons: [Monomolecular Combat Knife, Special-issue bolt pistol, Bolt carbine]
    - name: Reiver Sergeant
      weapons: [Monomolecular Combat Knife, Special-issue bolt pistol, Bolt carbine]
    sizes:
    - {models: [4, 1], points: 85}
    - {models: [9, 1], points: 165}
weapons:
  Bolt carbine: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, precision]}
  Monomolecular Combat Knife: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [precision]}
  Special-issue bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -2, D: 1, abilities: [pistol, precision]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Reiver grav-chute: {}
    Grapnel launcher: {}
    Combat knife: {weapons: [Monomolecular Combat Knife]}
    Grav-chutes: {}
