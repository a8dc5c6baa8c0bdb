# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Beasts of Nurgle:
    faction: Death Guard
    points: 70
    keywords: [beast, beasts of nurgle, chaos, daemon, nurgle, plague legions, summoned]
    toughness: 9
    save: 6+
    wounds: 7
    leadership: 7+
    models:
    - name: Beast of Nurgle
      abilities: [invulnerable 5+]
      weapons: [Putrid appendages]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Grotesque Regeneration: [regain 7 wounds after each phase]
    sizes:
    - {models: [1], points: 70}
    - {models: [2], points: 140}
weapons:
  Putrid appendages: {range: melee, A: 6, WS: 4+, S: 6, AP: -1, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Plague Legions]
  without: [Nurgle's Gift]
