# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Repulsor Executioner:
    faction: Black Templars
    points: 235
    keywords: [adeptus astartes, black templars, imperium, repulsor executioner, smoke, transport, vehicle]
    toughness: 12
    save: 3+
    wounds: 16
    leadership: 6+
    weapons: [Heavy onslaught gatling cannon, Macro plasma incinerator, Repulsor Executioner defensive array, Twin heavy bolter, Twin Icarus ironhail heavy stubber, Armoured hull]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Interception Strike:
        bearer: ['reroll hits: ranged and within 12', 'reroll hits: ranged and non-within 12 and if a friend is near the target']
      Damaged:
        bearer: [damaged 5]
    options:
    - with:
      - [Icarus rocket pod]
    - with:
      - [Ironhail heavy stubber]
      - [Multi-melta]
    - replace: [Macro plasma incinerator]
      with:
      - [Heavy laser destroyer]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Heavy laser destroyer: {range: 72, A: 2, BS: 3+, S: 16, AP: -4, D: D6+4, abilities: [heavy]}
  Heavy onslaught gatling cannon: {range: 24, A: 12, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Icarus rocket pod: {range: 24, A: D3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [anti-fly 2+]}
  Ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Macro plasma incinerator:
    modes:
      standard: {range: 36, A: D6+1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [blast]}
      supercharge: {range: 36, A: D6+1, BS: 3+, S: 9, AP: -4, D: 3, abilities: [hazardous, blast]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Repulsor Executioner defensive array: {range: 24, A: 10, BS: 3+, S: 4, AP: 0, D: 1}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [twin-linked, sustained hits 1]}
  Twin Icarus ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [twin-linked, rapid fire 3, anti-fly 4+]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Interception Strike: 1f3d077153, Damaged: bd4c4f4b01, (models): c9691cfd5d, (options): 5f616e59ac}
