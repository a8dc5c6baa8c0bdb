# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ghostkeel Battlesuit:
    faction: T’au Empire
    points: 150
    keywords: [battlesuit, fly, ghostkeel, ghostkeel battlesuit, smoke, t'au empire, vehicle, walker]
    toughness: 8
    save: 2+
    wounds: 12
    leadership: 7+
    weapons: [Fusion collider, Twin T’au flamer, Ghostkeel fists]
    rules:
      Lone Operative:
        bearer: [lone operative]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Stealth:
        bearer: [stealth]
      Stealth Drones:
        bearer: ['one attack does 0 damage: if used', 'another attack does 0 damage: if used']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Fusion collider]
      with:
      - {weapons: [Cyclic ion raker], points: 15}
    - replace: [Twin T’au flamer]
      with:
      - [Twin burst cannon]
      - [Twin fusion blaster]
weapons:
  Cyclic ion raker:
    modes:
      standard: {range: 36, A: 6, BS: 4+, S: 7, AP: -1, D: 2}
      overcharge: {range: 36, A: 6, BS: 4+, S: 8, AP: -2, D: 3, abilities: [hazardous]}
  Fusion collider: {range: 18, A: 2, BS: 4+, S: 12, AP: -4, D: D6, abilities: [melta 2]}
  Ghostkeel fists: {range: melee, A: 3, WS: 5+, S: 6, AP: 0, D: 2}
  Twin burst cannon: {range: 18, A: 4, BS: 4+, S: 5, AP: 0, D: 1, abilities: [twin-linked]}
  Twin fusion blaster: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2, twin-linked]}
  Twin T’au flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Battlesuit support system: {}
  surcharges: {from_copy: 3, later: 15}
  digests: {Stealth Drones: 663e7cb754, Battlesuit Support System: c602f6cbb9, Damaged: e89ea3e0d8, (models): 1abaac1d75, (options): 5d33f03779}
