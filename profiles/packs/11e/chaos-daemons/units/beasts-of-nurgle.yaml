# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Beasts of Nurgle:
    faction: Chaos Daemons
    points: 80
    keywords: [beast, beasts of nurgle, chaos, daemon, legiones daemonica, nurgle, shadow legion]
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
    - {models: [1], points: 80}
    - {models: [2], points: 150}
weapons:
  Putrid appendages: {range: melee, A: 6, WS: 4+, S: 6, AP: -1, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Grotesque Regeneration: ed644c7b07, (models): 728278f231, (options): afe463b922}
