# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Brutalis Dreadnought:
    faction: Adeptus Astartes
    points: 160
    keywords: [adeptus astartes, brutalis dreadnought, deathwing, dreadnought, imperium, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    weapons: [Bolt Rifles, Brutalis fists, Twin Heavy Bolter, Twin Icarus Ironhail Heavy Stubber]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
    options:
    - replace: [Bolt Rifles, Brutalis fists]
      with:
      - [Brutalis talons]
    - replace: [Twin Heavy Bolter]
      with:
      - [Twin Multi-melta]
weapons:
  Bolt Rifles: {range: 24, A: 4, BS: 3+, S: 5, AP: -1, D: 1, abilities: [twin-linked]}
  Brutalis fists: {range: melee, A: 6, WS: 3+, S: 12, AP: -3, D: D3+3, abilities: [twin-linked]}
  Brutalis talons: {range: melee, A: 8, WS: 3+, S: 10, AP: -2, D: 2, abilities: [cleave 2, 'sustained hits 1: non-monster/vehicle', twin-linked]}
  Twin Heavy Bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
  Twin Icarus Ironhail Heavy Stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [anti-fly 3+, rapid fire 3, twin-linked]}
  Twin Multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Brutalis bolt rifles: {weapons: [Bolt Rifles]}
  surcharges: {from_copy: 3, later: 20}
