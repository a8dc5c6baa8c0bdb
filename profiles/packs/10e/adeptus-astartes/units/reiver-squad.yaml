# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Reiver Squad:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, grenades, imperium, infantry, phobos, reiver squad, smoke]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Reiver
      count: 4
      weapons: [Special issue bolt pistol, Combat knife]
    - name: Reiver Sergeant
      weapons: [Special issue bolt pistol, Combat knife]
    sizes:
    - {models: [4, 1], points: 80}
    - {models: [9, 1], points: 160}
    options:
    - replace: [Combat knife]
      with:
      - [Bolt carbine, Close combat weapon]
      all: true
    - model: [Reiver Sergeant]
      replace: [Bolt carbine]
      with:
      - [Bolt carbine, Combat knife]
weapons:
  Bolt carbine: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [precision]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Combat knife: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1, abilities: [precision]}
  Special issue bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol, precision]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Reiver Grav-chute: {}
    Grapnel Launcher: {}
  digests: {Fearsome Assault: 6ffa679131, Terror Troops: ca49216c6c, Reiver Grav-chute: a41eaadf1d, Grapnel Launcher: 4b2c819301, (models): 078843be61, (options): 0d12070744}
