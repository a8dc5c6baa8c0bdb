# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Baal Predator:
    faction: Blood Angels
    points: 135
    keywords: [adeptus astartes, baal predator, blood angels, frame, imperium, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured tracks, Twin assault cannon]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
    options:
    - with:
      - [2x Heavy bolter]
      - [2x Heavy flamer]
    - replace: [Twin assault cannon]
      with:
      - [Baal flamestorm cannon]
    - with:
      - [Storm bolter]
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Baal flamestorm cannon: {range: 18, A: 6, S: 6, AP: -2, D: 2, abilities: [assault, blast 2, torrent]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 2, sustained hits 1]}
  Heavy flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [assault, blast 2, torrent]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D3+3, abilities: [assault, one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 2]}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [assault, sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  surcharges: {from_copy: 3, later: 15}
