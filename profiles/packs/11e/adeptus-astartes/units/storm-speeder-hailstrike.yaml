# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Storm Speeder Hailstrike:
    faction: Adeptus Astartes
    points: 110
    keywords: [adeptus astartes, fly, frame, imperium, ravenwing, speeder, storm speeder hailstrike, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured Impact, Fragstorm Grenade Launchers, Ironhail Heavy Stubber Array, Onslaught gatling cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Hailstrike:
        friendly: ['ignores cover: ranged and own unit adeptus astartes and if the target is marked']
weapons:
  Armoured Impact: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Fragstorm Grenade Launchers: {range: 18, A: 6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 2, ignores cover]}
  Ironhail Heavy Stubber Array: {range: 36, A: 6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [ignores cover, rapid fire 6]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 3+, S: 5, AP: -1, D: 1, abilities: ['devastating wounds: non-monster/vehicle', ignores cover]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 10}
