# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Maulerfiend:
    faction: World Eaters
    points: 140
    keywords: [chaos, daemon, khorne, maulerfiend, vehicle, walker, world eaters]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Maulerfiend fists, Lasher tendrils]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      The Scent of Blood: ['+1 to charge: enemy below full and non-enemy below half', '+2 to charge: enemy below half']
      Savage Exaltation:
        bearer: ['+1 to hit: melee and enemy below full', '+1 to wound: melee and enemy below full and enemy below half']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Lasher tendrils]
      with:
      - [2x Magma cutter]
weapons:
  Lasher tendrils: {range: melee, A: 6, WS: 3+, S: 7, AP: -1, D: 1, abilities: [extra attacks]}
  Magma cutter: {range: 6, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2, rapid fire 1]}
  Maulerfiend fists: {range: melee, A: 8, WS: 3+, S: 14, AP: -2, D: D6+1}
pack:
  faction_keywords: [World Eaters]
  surcharges: {from_copy: 3, later: 10}
  digests: {The Scent of Blood: 2a91043b0c, Savage Exaltation: 46d62747ac, Damaged: e89ea3e0d8, (models): d6135d698a, (options): f6519e8492}
