# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hammerhead Gunship:
    faction: T’au Empire
    points: 150
    keywords: [fly, frame, hammerhead gunship, t'au empire, vehicle]
    toughness: 10
    save: 3+
    wounds: 14
    leadership: 7+
    weapons: [Railgun, Armoured hull, 2x Twin pulse carbine]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Armour Hunter:
        bearer: ['+1 to hit: monster/vehicle']
      Targeting Array:
        bearer: ['reroll one hit or wound: ranged']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Railgun]
      with:
      - [Ion cannon]
    - replace: [Twin pulse carbine, Twin pulse carbine]
      with:
      - [2x Smart missile system]
      - [2x Accelerator burst cannon]
    - with:
      - [Seeker missile]
    - with:
      - [Seeker missile]
weapons:
  Accelerator burst cannon: {range: 18, A: 4, BS: 4+, S: 6, AP: -1, D: 1}
  Armoured hull: {range: melee, A: 3, WS: 5+, S: 6, AP: 0, D: 1}
  Ion cannon:
    modes:
      standard: {range: 60, A: D6+3, BS: 4+, S: 7, AP: -1, D: 2, abilities: [blast]}
      overcharge: {range: 60, A: D6+3, BS: 4+, S: 8, AP: -2, D: 3, abilities: [blast, hazardous]}
  Railgun: {range: 72, A: 1, BS: 4+, S: 20, AP: -5, D: D6+6, abilities: [devastating wounds, heavy]}
  Seeker missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [one shot]}
  Smart missile system: {range: 30, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [indirect fire]}
  Twin pulse carbine: {range: 20, A: 2, BS: 4+, S: 5, AP: 0, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  surcharges: {from_copy: 3, later: 10}
  digests: {Armour Hunter: 49cdcb9325, Targeting Array: 8092fb6347, Damaged: bd4c4f4b01, (models): 813a254398, (options): 611729d019}
