# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Cultist Mob:
    faction: Chaos Space Marines
    points: 50
    keywords: [battleline, chaos, cultist mob, damned, grenades, heretic astartes, infantry]
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 7+
    models:
    - name: Chaos Cultist
      count: 9
      weapons: [Autopistol, Brutal assault weapon]
    - name: Cultist Champion
      weapons: [Autopistol, Brutal assault weapon]
    sizes:
    - {models: [9, 1], points: 50}
    - {models: [19, 1], points: 100}
    options:
    - model: [Cultist Champion]
      replace: [Autopistol]
      with:
      - [Bolt pistol]
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Brutal assault weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {For the Dark Gods: 3e9bcafd2e, (models): f2f82510ed, (options): 0ac58c7327}
