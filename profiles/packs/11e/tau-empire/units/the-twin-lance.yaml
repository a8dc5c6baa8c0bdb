# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  The Twin Lance:
    faction: T’au Empire
    points: 240
    keywords: [battlesuit, character, epic hero, fly, t'au empire, the twin lance, vehicle, walker]
    toughness: 6
    save: 2+
    wounds: 8
    leadership: 6+
    models:
    - name: Ri’Lantar
      abilities: [invulnerable 4+]
      weapons: [Fusion eliminator, XV pulse pistol, Shardstorm burst system, Twin pulse blaster]
    - name: Ri’Locai
      abilities: [invulnerable 4+]
      weapons: [Ion scattercannon, XV pulse pistol, Shardstorm burst system, Twin pulse blaster]
    rules:
      Exemplars of Mont'ka:
        unit: ['sustained hits 1: ranged and if the target is the closest', 'ignores cover: ranged and if the target is the closest']
      Neocapacitor Shields:
        enemy: ['-1 to charge: non-own unit monster/own unit vehicle']
weapons:
  Fusion eliminator:
    modes:
      ranged: {range: 18, A: 2, BS: 2+, S: 10, AP: -4, D: D6, abilities: [melta 2]}
      melee: {range: melee, A: 1, WS: 4+, S: 10, AP: -4, D: D6+2, abilities: [extra attacks]}
  Ion scattercannon:
    modes:
      standard: {range: 18, A: 4, BS: 2+, S: 7, AP: -2, D: 2, abilities: [rapid fire 2]}
      overcharge: {range: 18, A: 4, BS: 2+, S: 8, AP: -3, D: 3, abilities: [hazardous, rapid fire 2]}
      melee: {range: melee, A: 3, WS: 4+, S: 7, AP: -2, D: 2, abilities: [extra attacks]}
  Missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  Shardstorm burst system: {range: 18, A: D6, BS: 2+, S: 5, AP: 0, D: 1, abilities: [pistol]}
  Twin pulse blaster: {range: 10, A: 2, BS: 5+, S: 6, AP: -1, D: 1, abilities: [assault, twin-linked]}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
  XV pulse pistol:
    modes:
      ranged: {range: 12, A: 2, BS: 2+, S: 6, AP: -1, D: 2, abilities: [rapid fire 2]}
      melee: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 2}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    MV15 Gun Drone: {weapons: [Twin pulse blaster]}
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Missile pod]}
  digests: {Exemplars of Mont’ka: ab32ca4f3e, Neocapacitor Shields: cb6bae2049, Retro-thrusters: 4f69aa0ba8, MV15 Gun Drone: 31b95e0514, (models): d20f9857e8, (options): 82a84c67ff}
