# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kapricus Carrier:
    faction: Leagues of Votann
    points: 70
    keywords: [carrier, dedicated transport, fly, hernkyn, kapricus, kapricus carrier, leagues of votann, transport, vehicle]
    toughness: 7
    save: 4+
    wounds: 7
    leadership: 7+
    weapons: [Magna-coil autocannon, Twin magna‑coil autocannon, Armoured hull]
    rules:
      Firing Deck 5:
        bearer: [firing deck 5]
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Scanner Uplinks:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle']
    options:
    - with:
      - {rules: {Smoke launcher: {source: wargear, unit: [gains keyword smoke]}}}
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Magna-coil autocannon: {range: 24, A: 3, BS: 4+, S: 7, AP: -1, D: 2}
  Twin magna‑coil autocannon: {range: 24, A: 3, BS: 4+, S: 7, AP: -1, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Smoke launcher: {rules: {Smoke launcher: [gains keyword smoke]}}
  surcharges: {from_copy: 4, later: 10}
  digests: {Scanner Uplinks: a6e588f288, Smoke Launcher: 71c553faf2, (models): c3e82c826c, (options): 329716eac1}
