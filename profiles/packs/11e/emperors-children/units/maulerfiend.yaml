# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Maulerfiend:
    faction: Emperor’s Children
    points: 120
    keywords: [chaos, daemon, emperor's children, maulerfiend, slaanesh, vehicle, walker]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Lasher tendrils, Maulerfiend fists]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Glutton for Punishment:
        bearer: ['+1 to hit: own below full', '+1 to wound: own below full and own below half']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Lasher tendrils]
      with:
      - [2x Magma cutters]
weapons:
  Lasher tendrils: {range: melee, A: 6, WS: 3+, S: 7, AP: -1, D: 1, abilities: [extra attacks]}
  Magma cutters: {range: 6, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Maulerfiend fists: {range: melee, A: 6, WS: 3+, S: 14, AP: -2, D: D6+1}
pack:
  faction_keywords: [Emperor’s Children]
  surcharges: {from_copy: 3, later: 10}
  digests: {Glutton for Punishment: c87974fb80, Damaged: e89ea3e0d8, (models): d6135d698a, (options): f6519e8492}
