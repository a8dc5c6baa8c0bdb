# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Forgefiend:
    faction: Chaos Space Marines
    points: 155
    keywords: [chaos, daemon, forgefiend, heretic astartes, vehicle, walker]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [2x Hades autocannon, Forgefiend jaws]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Daemonic Ordnance:
        bearer: ['devastating wounds: ranged and if used', 'hazardous: ranged and if used']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Hades autocannon, Hades autocannon]
      with:
      - {weapons: [2x Ectoplasma cannon], points: 10}
    - replace: [Forgefiend jaws]
      with:
      - {weapons: [Ectoplasma cannon, Armoured limbs], points: 5}
weapons:
  Armoured limbs: {range: melee, A: 2, WS: 3+, S: 6, AP: 0, D: 2}
  Ectoplasma cannon: {range: 36, A: D3, BS: 3+, S: 10, AP: -3, D: 3, abilities: [blast]}
  Forgefiend jaws: {range: melee, A: 5, WS: 3+, S: 7, AP: 0, D: 2}
  Hades autocannon: {range: 36, A: 6, BS: 3+, S: 8, AP: -1, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 10}
  digests: {Daemonic Ordnance: 465b84ca29, Damaged: e89ea3e0d8, (models): 4fade7d31d, (options): 0625d66eb7}
