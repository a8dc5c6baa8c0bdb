# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Poxwalkers:
    faction: Death Guard
    points: 65
    keywords: [chaos, death guard, infantry, nurgle, poxwalkers]
    toughness: 4
    wounds: 1
    leadership: 8+
    models:
    - name: Poxwalker
      count: 10
      weapons: [Improvised weapon]
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
    sizes:
    - {models: [10], points: 65}
    - {models: [20], points: 130}
weapons:
  Improvised weapon: {range: melee, A: 2, WS: 5+, S: 3, AP: 0, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Death Guard]
  digests: {Curse of the Walking Pox: 244f1b991b, (models): 7446de824e, (options): d12874801d}
