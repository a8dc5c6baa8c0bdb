# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Jakhals:
    faction: World Eaters
    points: 65
    keywords: [chaos, grenades, infantry, jakhals, khorne, world eaters]
    toughness: 4
    save: 6+
    wounds: 1
    leadership: 7+
    models:
    - name: Jakhal
      count: 8
      weapons: [Autopistol, Chainblades]
    - name: Dishonoured
      weapons: [Paired manglers]
    - name: Jakhal Pack Leader
      weapons: [Chainblades, Autopistol]
    sizes:
    - {models: [8, 1, 1], points: 65}
    - {models: [17, 2, 1], points: 120}
    options:
    - model: [Dishonoured]
      replace: [Paired manglers]
      with:
      - [Skullsmasher and mangler]
    - model: [Jakhal]
      replace: [Chainblades]
      with:
      - [Mauler chainblade]
      per: 10
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Chainblades: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Mauler chainblade: {range: melee, A: 3, WS: 5+, S: 4, AP: -1, D: 2}
  Paired manglers: {range: melee, A: 4, WS: 4+, S: 4, AP: 0, D: 1}
  Skullsmasher and mangler: {range: melee, A: 2, WS: 4+, S: 4, AP: -1, D: 2}
pack:
  faction_keywords: [World Eaters]
  wargear:
    Icon of Khorne: {}
  digests: {Objective Ravaged: 3e9bcafd2e, Icon of Khorne: 07941d1789, (models): 3043b5c974, (options): 28cea93812}
