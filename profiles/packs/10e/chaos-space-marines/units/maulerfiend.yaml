# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Maulerfiend:
    faction: Chaos Space Marines
    points: 130
    keywords: [chaos, daemon, heretic astartes, maulerfiend, vehicle, walker]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Maulerfiend fists, Lasher tendrils]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
      Siege Crawler: [ignore charge modifiers]
    options:
    - replace: [Lasher tendrils]
      with:
      - [2x Magma cutters]
weapons:
  Lasher tendrils: {range: melee, A: 6, WS: 3+, S: 7, AP: -1, D: 1, abilities: [extra attacks]}
  Magma cutters: {range: 6, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Maulerfiend fists: {range: melee, A: 6, WS: 3+, S: 14, AP: -2, D: D6+1}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Siege Crawler: 73bacbec06, Damaged: e89ea3e0d8, (models): d6135d698a, (options): f6519e8492}
