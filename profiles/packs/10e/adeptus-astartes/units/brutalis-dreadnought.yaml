# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Brutalis Dreadnought:
    faction: Adeptus Astartes
    points: 160
    keywords: [adeptus astartes, brutalis dreadnought, dreadnought, imperium, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    weapons: [Twin Icarus ironhail heavy stubber, Twin heavy bolter, Brutalis bolt rifles, Brutalis fists]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Brutalis Charge: ['D3 mortal wounds on 2-3 or 3 on 4-5 or D3+3 on 6: melee and charged']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Brutalis fists, Brutalis bolt rifles]
      with:
      - [Brutalis talons]
    - replace: [Twin heavy bolter]
      with:
      - [Twin multi-melta]
weapons:
  Brutalis bolt rifles: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [twin-linked]}
  Brutalis fists: {range: melee, A: 6, WS: 3+, S: 12, AP: -2, D: 3, abilities: [twin-linked]}
  Brutalis talons:
    modes:
      strike: {range: melee, A: 6, WS: 3+, S: 12, AP: -2, D: 3, abilities: [twin-linked]}
      sweep: {range: melee, A: 10, WS: 3+, S: 7, AP: -2, D: 1, abilities: [twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [twin-linked, sustained hits 1]}
  Twin Icarus ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [twin-linked, rapid fire 3, anti-fly 4+]}
  Twin multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [twin-linked, melta 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Brutalis Charge: 3082fd2c59, Damaged: e89ea3e0d8, (models): 48f287da29, (options): ce2bc84f18}
