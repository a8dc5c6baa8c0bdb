# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Gladiator Lancer:
    faction: Black Templars
    points: 160
    keywords: [adeptus astartes, black templars, gladiator lancer, imperium, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    weapons: [Lancer laser destroyer, 2x Storm bolter, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Aquilon Optics:
        bearer: ['reroll one hit: ranged', 'reroll one wound: ranged', 'reroll one damage: ranged']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Icarus rocket pod]
    - with:
      - [Ironhail heavy stubber]
      - [Multi-melta]
    - replace: [Storm bolter, Storm bolter]
      with:
      - [2x Fragstorm grenade launcher]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Fragstorm grenade launcher: {range: 18, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Icarus rocket pod: {range: 24, A: D3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [anti-fly 2+]}
  Ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Lancer laser destroyer: {range: 72, A: 2, BS: 3+, S: 14, AP: -4, D: D6+3, abilities: [heavy]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Aquilon Optics: 7ffb01a981, Damaged: e89ea3e0d8, (models): 2b0825dbb2, (options): 0c7659b901}
