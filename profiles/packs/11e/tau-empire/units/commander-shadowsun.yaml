# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Commander Shadowsun:
    faction: T’au Empire
    points: 100
    keywords: [battlesuit, character, commander shadowsun, epic hero, fly, infantry, t'au empire]
    toughness: 4
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Flechette launcher, 2x High-energy fusion blaster, Light missile pod, Pulse pistol, Battlesuit fists]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Hero of the Empire:
        unit: ['reroll hits of 1: ranged and own unit t''au empire']
        friendly: ['reroll hits of 1: ranged and own unit t''au empire']
      Advanced Guardian Drone:
        source: wargear
        bearer: ['-1 to be wounded: ranged']
weapons:
  Battlesuit fists: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1}
  Flechette launcher: {range: 18, A: 5, BS: 2+, S: 3, AP: 0, D: 1}
  High-energy fusion blaster: {range: 18, A: 1, BS: 2+, S: 10, AP: -4, D: D6, abilities: [melta 2]}
  Light missile pod: {range: 24, A: 2, BS: 2+, S: 7, AP: 0, D: 2}
  Missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  Pulse pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [pistol]}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Missile pod]}
    Command-link Drone: {}
    Advanced Guardian Drone: {rules: {Advanced Guardian Drone: {bearer: ['-1 to be wounded: ranged']}}}
  digests: {Agile Combatant: bebd0f0ff9, Hero of the Empire: 3dfeaa9b2b, Supreme Commander: 35f9af666c, Command-link Drone: 52fb184573, Advanced Guardian Drone: 11ab7f81b1, (models): 44f7c6899e, (options): 5d6f5979cc}
