# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Caanok Var:
    faction: Iron Hands
    points: 100
    keywords: [adeptus astartes, caanok var, captain, character, epic hero, imperium, infantry, iron hands, terminator]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Axiom, Storm bolter]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Cold and Calculating (Lethal Hits):
        free_choice: unit
        unit: ['lethal hits: monster/vehicle and if chosen']
      Cold and Calculating (Sustained Hits):
        free_choice: unit
        unit: ['sustained hits 1: non-monster/vehicle and if chosen']
    can_lead: [Terminator Assault Squad, Terminator Squad]
weapons:
  Axiom: {range: melee, A: 5, WS: 2+, S: 8, AP: -3, D: 2, abilities: [cleave 1]}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Iron Hands]
