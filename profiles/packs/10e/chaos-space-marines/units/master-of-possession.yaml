# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Master of Possession:
    faction: Chaos Space Marines
    points: 60
    keywords: [chaos, character, heretic astartes, infantry, master of possession, psyker]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Staff of possession, Bolt pistol, Rite of Possession]
    rules:
      Daemonkin:
        leading: [+1 to charge]
      Sacrificial Dagger:
        bearer: ['+1 to hit: psychic and if used', '+1 to wound: psychic and if used']
        unit: ['suffers 1 mortal wound: if used']
    can_lead: [Chosen, Legionaries, Possessed, Nemesis Claw, Red Corsairs Raiders]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Rite of Possession:
    modes:
      witchfire: {range: 18, A: 2, BS: 3+, S: 4, AP: -3, D: 2, abilities: [anti-psyker 2+, pistol, precision, psychic]}
      focused witchfire: {range: 18, A: 2, BS: 3+, S: 6, AP: -3, D: 3, abilities: [anti-psyker 2+, hazardous, pistol, precision, psychic]}
  Staff of possession: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: D3, abilities: [anti-psyker 2+, psychic]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Daemonkin: 97e4887708, Sacrificial Dagger: d35c930b60, (models): 2e38e7c00c, (options): f3796e2760, (attachments): 3d0aafb467}
