# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Land Raider Redeemer:
    faction: Grey Knights
    points: 260
    keywords: [frame, grenades, grey knights, imperium, land raider, land raider redeemer, redeemer, smoke, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 6+
    weapons: [Twin assault cannon, Armoured tracks, 2x Flamestorm cannon]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 5]
    options:
    - with:
      - [Storm bolter]
    - with:
      - [Hunter-killer missile]
    - with:
      - [Multi-melta]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Flamestorm cannon: {range: 12, A: D6+3, S: 6, AP: -2, D: 2, abilities: [ignores cover, torrent]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds, twin-linked]}
pack:
  faction_keywords: [Grey Knights]
  without: [Gate of Infinity]
  surcharges: {from_copy: 3, later: 20}
  digests: {Assault Ramp: 586373c8b0, Damaged: bd4c4f4b01, (models): afa22d8cd6, (options): 4fbd9ea842}
