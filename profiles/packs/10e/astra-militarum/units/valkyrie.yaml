# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Valkyrie:
    faction: Astra Militarum
    points: 190
    keywords: [aircraft, astra militarum, fly, imperium, transport, valkyrie, vehicle]
    toughness: 10
    save: 2+
    wounds: 14
    leadership: 7+
    weapons: [Multi-laser, Armoured hull, Hellstrike missiles]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 5]
      Hover: [can hover]
    options:
    - replace: [Multi-laser]
      with:
      - [Lascannon]
    - with:
      - [2x Heavy bolter]
    - replace: [Hellstrike missiles]
      with:
      - [2x Multiple rocket pod]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Hellstrike missiles: {range: 48, A: 1, BS: 4+, S: 10, AP: -3, D: D6, abilities: [anti-fly 2+]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Multi-laser: {range: 36, A: 4, BS: 4+, S: 6, AP: 0, D: 1}
  Multiple rocket pod: {range: 36, A: D6, BS: 4+, S: 6, AP: 0, D: 1, abilities: [blast]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Airborne Insertion: 40bac4a783, Damaged: bd4c4f4b01, (models): 201d41cd7e, (options): f91362ba18}
