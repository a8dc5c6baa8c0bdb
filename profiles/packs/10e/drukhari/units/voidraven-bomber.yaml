# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Voidraven Bomber:
    faction: Drukhari
    points: 245
    keywords: [aeldari, aircraft, drukhari, fly, vehicle, voidraven bomber]
    toughness: 9
    save: 4+
    wounds: 12
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Bladed wings, 2x Void lance]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Stealth:
        bearer: [stealth]
      Nowhere to Hide:
        friendly: ['ignores cover: ranged and if the target is marked']
      Void Mine: ['D6 mortal wounds on 4+: if used']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Void lance, Void lance]
      with:
      - [2x Dark scythe]
    - with:
      - [Voidraven missiles]
weapons:
  Bladed wings: {range: melee, A: 3, WS: 4+, S: 6, AP: -1, D: 1}
  Dark scythe: {range: 24, A: 6, BS: 3+, S: 8, AP: -4, D: 2}
  Void lance: {range: 36, A: 2, BS: 3+, S: 14, AP: -4, D: D6+2}
  Voidraven missiles:
    modes:
      shatterfield missiles: {range: 48, A: D6, BS: 3+, S: 7, AP: -1, D: 1, abilities: [blast]}
      implosion missiles: {range: 48, A: D3, BS: 3+, S: 9, AP: -2, D: 3, abilities: [blast]}
pack:
  faction_keywords: [Drukhari]
  digests: {Nowhere to Hide: 40edea66d2, Void Mine: 54ab4f8605, Damaged: e89ea3e0d8, (models): 46f780a8b0, (options): 23c44210b1}
