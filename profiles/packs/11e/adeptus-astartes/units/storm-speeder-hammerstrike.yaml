# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Storm Speeder Hammerstrike:
    faction: Adeptus Astartes
    points: 140
    keywords: [adeptus astartes, fly, frame, imperium, ravenwing, speeder, storm speeder hammerstrike, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured Impact, Hammerstrike missile launcher, Krakstorm grenade launcher, Melta destroyer]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Hammerstrike: ['sustained hits 1: ranged and if the target is in terrain']
weapons:
  Armoured Impact: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hammerstrike missile launcher: {range: 36, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2}
  Krakstorm grenade launcher: {range: 18, A: 2, BS: 3+, S: 9, AP: -1, D: 2}
  Melta destroyer: {range: 18, A: 3, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 10}
