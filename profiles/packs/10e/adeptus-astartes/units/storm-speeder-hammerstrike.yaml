# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Storm Speeder Hammerstrike:
    faction: Adeptus Astartes
    points: 125
    keywords: [adeptus astartes, fly, imperium, storm speeder hammerstrike, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Hammerstrike missile launcher, 2x Krakstorm grenade launcher, Melta destroyer, Close combat weapon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Hammerstrike:
        friendly: ['ignores cover: ranged and if the target is marked']
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: 0, D: 1}
  Hammerstrike missile launcher: {range: 36, A: 2, BS: 3+, S: 9, AP: -3, D: D6}
  Krakstorm grenade launcher: {range: 18, A: 1, BS: 3+, S: 9, AP: -1, D: D3}
  Melta destroyer: {range: 18, A: 3, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Hammerstrike: 9d15862855, (models): 9c30be976b, (options): dfd37aae2e}
