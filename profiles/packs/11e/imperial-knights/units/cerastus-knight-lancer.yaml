# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cerastus Knight Lancer:
    faction: Imperial Knights
    points: 415
    keywords: [cerastus, cerastus knight lancer, character, imperial knights, imperium, knight lancer, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 28
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Cerastus shock lance]
    rules:
      Deadly Demise D6+2: [deadly demise D6+2]
      Damaged: [damaged 10]
weapons:
  Cerastus shock lance:
    modes:
      ranged: {range: 12, A: 6, BS: 3+, S: 6, AP: 0, D: 2, abilities: [assault, sustained hits 2]}
      sweep: {range: melee, A: 10, WS: 2+, S: 10, AP: -2, D: 3}
      strike: {range: melee, A: 5, WS: 2+, S: 20, AP: -3, D: 8, abilities: [lance]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 20}
  digests: {Lancer’s Duty: 839770d2a3, Shock Charge: 97e50e373b, Damaged: f40e2fafac, (models): 19590ba9e7, (options): 5a57c27a10}
