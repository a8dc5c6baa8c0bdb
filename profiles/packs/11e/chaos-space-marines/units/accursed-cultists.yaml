# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Accursed Cultists:
    faction: Chaos Space Marines
    points: 90
    keywords: [accursed cultists, chaos, damned, heretic astartes, infantry]
    toughness: 4
    save: 6+
    leadership: 7+
    models:
    - name: Mutant
      count: 5
      wounds: 1
      weapons: [Blasphemous appendages]
    - name: Torment
      count: 3
      wounds: 3
      weapons: [Hideous mutations]
    rules:
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
    sizes:
    - {models: [5, 3], points: 90}
    - {models: [10, 6], points: 185}
weapons:
  Blasphemous appendages: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1}
  Hideous mutations: {range: melee, A: D6+2, WS: 4+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 20}
  digests: {Howling Horde: 2ff4843f46, (models): 6dbf09249f, (options): f053d2923c}
