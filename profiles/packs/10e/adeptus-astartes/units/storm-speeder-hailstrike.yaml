# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Storm Speeder Hailstrike:
    faction: Adeptus Astartes
    points: 115
    keywords: [adeptus astartes, fly, imperium, storm speeder hailstrike, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [2x Fragstorm grenade launcher, Onslaught gatling cannon, Twin ironhail heavy stubber, Close combat weapon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Hailstrike:
        friendly: ['+1 ap: ranged and own unit adeptus astartes and non-monster/vehicle and if the target is marked']
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: 0, D: 1}
  Fragstorm grenade launcher: {range: 18, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 3+, S: 5, AP: 0, D: 1, abilities: [devastating wounds]}
  Twin ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [twin-linked, rapid fire 3]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Hailstrike: 59bfec0717, (models): 8a74389cbd, (options): 535995f310}
