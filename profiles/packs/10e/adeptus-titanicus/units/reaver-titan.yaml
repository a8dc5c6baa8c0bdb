# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Reaver Titan:
    faction: Adeptus Titanicus
    points: 2200
    keywords: [adeptus titanicus, imperium, reaver titan, titanic, towering, vehicle, walker]
    toughness: 14
    save: 2+
    wounds: 60
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Reaver apocalypse launcher, Reaver gatling blaster, Reaver laser blaster, Reaver feet]
    rules:
      Deadly Demise D6+6:
        bearer: [deadly demise D6+6]
      Damaged:
        bearer: [damaged 20]
    options:
    - replace: [Reaver laser blaster]
      with:
      - [Reaver gatling blaster]
      - [Reaver melta cannon]
      - [Reaver volcano cannon]
    - replace: [Reaver gatling blaster]
      with:
      - [Reaver laser blaster]
      - [Reaver melta cannon]
      - [Reaver volcano cannon]
      - [Reaver power fist]
weapons:
  Reaver apocalypse launcher: {range: 200, A: 3D6, BS: 3+, S: 7, AP: -1, D: 2, abilities: [indirect fire, blast]}
  Reaver feet: {range: melee, A: 8, WS: 4+, S: 12, AP: -2, D: 4}
  Reaver gatling blaster: {range: 72, A: 12, BS: 3+, S: 8, AP: -2, D: 3, abilities: [sustained hits 1]}
  Reaver laser blaster: {range: 72, A: 8, BS: 3+, S: 20, AP: -3, D: D6+2, abilities: [blast]}
  Reaver melta cannon: {range: 48, A: D6+2, BS: 3+, S: 13, AP: -4, D: 6, abilities: [melta 4, blast]}
  Reaver power fist:
    modes:
      sweep: {range: melee, A: 12, WS: 4+, S: 12, AP: -3, D: 6}
      strike: {range: melee, A: 6, WS: 4+, S: 20, AP: -4, D: 14}
  Reaver volcano cannon: {range: 120, A: D3+1, BS: 3+, S: 24, AP: -5, D: 14, abilities: [heavy, blast]}
pack:
  faction_keywords: [Adeptus Titanicus]
  digests: {Striding Colossus: 4a8ea2a75e, God-machine: 1aab0d508f, Damaged: a5a81faabf, (models): 7364b6764e, (options): 5c12c007db}
