# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Land Raider Crusader:
    faction: Grey Knights
    points: 220
    keywords: [crusader, frame, grenades, grey knights, imperium, land raider, land raider crusader, smoke, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 6+
    weapons: [2x Hurricane bolter, Twin assault cannon, Armoured tracks]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 5]
    options:
    - with:
      - [Multi-melta]
    - with:
      - [Storm bolter]
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Hurricane bolter: {range: 24, A: 6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 6, twin-linked]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds, twin-linked]}
pack:
  faction_keywords: [Grey Knights]
  without: [Gate of Infinity]
  surcharges: {from_copy: 3, later: 20}
  digests: {Assault Ramp: 586373c8b0, Damaged: bd4c4f4b01, (models): cb0be7d97f, (options): 3c743c76c1}
