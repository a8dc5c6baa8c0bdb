# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Forgefiend:
    faction: World Eaters
    points: 140
    keywords: [chaos, daemon, forgefiend, khorne, vehicle, walker, world eaters]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Forgefiend jaws, 2x Hades autocannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Furious Onslaught:
        bearer: ['reroll hits: ranged and within 18 and if the target is the closest']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Hades autocannon, Hades autocannon, Forgefiend jaws]
      with:
      - {weapons: [3x Ectoplasma cannon, Forgefiend claws], points: 15}
    - replace: [Forgefiend jaws]
      with:
      - {weapons: [Ectoplasma cannon, Forgefiend claws], points: 5}
    - replace: [Hades autocannon, Hades autocannon]
      with:
      - {weapons: [2x Ectoplasma cannon], points: 10}
weapons:
  Ectoplasma cannon: {range: 36, A: D3, BS: 4+, S: 10, AP: -3, D: 3, abilities: [blast, rapid fire 1]}
  Forgefiend claws: {range: melee, A: 6, WS: 3+, S: 6, AP: 0, D: 1}
  Forgefiend jaws: {range: melee, A: 8, WS: 3+, S: 7, AP: -1, D: 2}
  Hades autocannon: {range: 36, A: 6, BS: 4+, S: 8, AP: -1, D: 2, abilities: [rapid fire 4]}
pack:
  faction_keywords: [World Eaters]
  surcharges: {from_copy: 3, later: 15}
  digests: {Furious Onslaught: b63a544528, Damaged: e89ea3e0d8, (models): 05b0638a86, (options): c986ebb58c}
