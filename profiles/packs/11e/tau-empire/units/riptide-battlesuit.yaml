# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Riptide Battlesuit:
    faction: T’au Empire
    points: 190
    keywords: [battlesuit, fly, riptide, riptide battlesuit, t'au empire, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 14
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Twin plasma rifle, Riptide fists, Heavy burst cannon]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Nova Charge (Heavy burst cannon):
        bearer: ['devastating wounds: weapon heavy burst cannon and if used']
      Nova Charge (Ion accelerator):
        bearer: ['devastating wounds: weapon ion accelerator and if used']
      Weapon Support System:
        bearer: ['ignore hit roll modifiers: ranged']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Missile pod]
    - with:
      - [Missile pod]
    - replace: [Heavy burst cannon]
      with:
      - {weapons: [Ion accelerator], points: 25}
    - replace: [Twin plasma rifle]
      with:
      - [Twin smart missile system]
      - [Twin fusion blaster]
weapons:
  Heavy burst cannon: {range: 36, A: 12, BS: 4+, S: 6, AP: -1, D: 2}
  Ion accelerator:
    modes:
      standard: {range: 72, A: 6, BS: 4+, S: 9, AP: -2, D: 3}
      supercharge: {range: 72, A: 6, BS: 4+, S: 10, AP: -3, D: 4, abilities: [hazardous]}
  Missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  Riptide fists: {range: melee, A: 6, WS: 5+, S: 6, AP: 0, D: 2}
  Twin fusion blaster: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2, twin-linked]}
  Twin plasma rifle: {range: 18, A: 1, BS: 4+, S: 8, AP: -3, D: 3, abilities: [twin-linked]}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
  Twin smart missile system: {range: 30, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [indirect fire, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Missile pod]}
    battlesuit support system: {}
    weapon support system: {}
  surcharges: {from_copy: 3, later: 30}
  digests: {Battlesuit Support System: bebd0f0ff9, Nova Charge: f1c6d78806, Weapon Support System: c20fe95620, Missile Drone: e7f73a7a19, Damaged: e89ea3e0d8, (models): 96f4c35bc6, (options): bb93009655}
