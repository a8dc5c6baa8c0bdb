# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Inquisitorial Agents:
    faction: Agents of the Imperium
    points: 50
    keywords: [agents of the imperium, grenades, imperium, infantry, inquisitorial agents, retinue]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Inquisitorial Agent
      count: 5
      weapons: [Agent’s Firearm, Agent melee weapon]
    - name: Gun Servitor
      weapons: [Heavy bolter, Agent melee weapon]
    rules:
      Loyal Henchmen: ['-1 to be wounded: led and own unit inquisitor']
    sizes:
    - {models: [5, 1], points: 50}
    - {models: [10, 1], points: 100}
    - {models: [10, 2], points: 100}
    options:
    - model: [Inquisitorial Agent]
      with:
      - [Plasma pistol]
      per: 5
    - model: [Inquisitorial Agent]
      with:
      - [Mystic stave]
      per: 5
    - model: [Inquisitorial Agent]
      with:
      - [Eviscerator]
      per: 5
    - model: [Gun Servitor]
      replace: [Heavy bolter]
      with:
      - [Plasma cannon]
      - [Multi-melta]
weapons:
  Agent melee weapon: {range: melee, A: 3, WS: 3+, S: 3, AP: 0, D: 1}
  Agent’s Firearm: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Eviscerator: {range: melee, A: 2, WS: 3+, S: 6, AP: -2, D: 2, abilities: [devastating wounds]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, sustained hits 1]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [heavy, melta 2]}
  Mystic stave: {range: melee, A: 2, WS: 3+, S: 5, AP: -1, D: D3, abilities: [anti-infantry 4+, psychic]}
  Plasma cannon:
    modes:
      standard: {range: 36, A: D3, BS: 4+, S: 7, AP: -1, D: 1, abilities: [blast, heavy]}
      supercharge: {range: 36, A: D3, BS: 4+, S: 8, AP: -2, D: 2, abilities: [blast, hazardous, heavy]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -1, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -2, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Tome-skull: {}
  surcharges: {as_ally: [10, 20, 20]}
  digests: {Loyal Henchmen: 2d633f5f42, Inquisitorial Henchmen: 19d7a6a5dd, Tome‐skull: b3b2da15bc, (models): 74ced5e210, (options): d16dcc29d3}
