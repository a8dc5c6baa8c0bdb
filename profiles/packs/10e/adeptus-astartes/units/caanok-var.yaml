# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Caanok Var:
    faction: Iron Hands
    points: 100
    keywords: [adeptus astartes, caanok var, captain, character, epic hero, imperium, infantry, iron hands, terminator]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Axiom]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Cold and Calculating:
        unit: ['lethal hits: monster/vehicle', 'sustained hits 1: non-monster/vehicle']
    can_lead: [Terminator Assault Squad, Terminator Squad, Deathwing Terminator Squad, Deathwing Knights, Deathwatch Terminator Squad]
weapons:
  Axiom:
    modes:
      strike: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
      sweep: {range: melee, A: 10, WS: 2+, S: 5, AP: -2, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Iron Hands]
  digests: {Cold and Calculating: 2bdaf9bce8, Cerebrex Logic Engine: 96fcecac92, (models): 05ffb35250, (options): 4030c235bf, (attachments): 62f2e1e93b}
