# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Eversor Assassin:
    faction: Agents of the Imperium
    points: 110
    keywords: [agents of the imperium, character, epic hero, eversor assassin, grenades, imperium, infantry, officio assassinorum]
    toughness: 4
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Executioner pistol, Power sword and neuro gauntlet]
    rules:
      Lone Operative: [lone operative]
      Deadly Demise D3: [deadly demise D3]
      Frenzon: ['assault: ranged']
      Overkill: ['+3 attacks: melee and if used']
weapons:
  Executioner pistol: {range: 12, A: 4, BS: 2+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 3+, pistol, precision, sustained hits 3]}
  Power sword and neuro gauntlet: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2, abilities: [anti-infantry 3+, precision, sustained hits 3]}
pack:
  faction_keywords: [Agents of the Imperium]
  surcharges: {as_ally: [10]}
  digests: {Frenzon: ca926387bb, Overkill: 5a83a6b479, Shadow Assignment: 56cfcc3cb9, (models): a8729ec71b, (options): d87c378b2c}
