# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Triarch Praetorians:
    faction: Necrons
    points: 90
    keywords: [fly, infantry, necrons, praetorians, triarch, triarch praetorians]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 7+
    models:
    - name: Triarch Praetorian
      count: 5
      weapons: [Rod of covenant]
    rules:
      Relentless Combatants: [reroll charge]
    sizes:
    - {models: [5], points: 90}
    - {models: [10], points: 180}
    options:
    - replace: [Rod of covenant]
      with:
      - [Particle caster, Voidblade]
      all: true
weapons:
  Particle caster: {range: 12, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [devastating wounds, pistol]}
  Rod of covenant:
    modes:
      ranged: {range: 12, A: 1, BS: 3+, S: 5, AP: -2, D: 2}
      melee: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2}
  Voidblade: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Necrons]
  digests: {Relentless Combatants: 192e440656, (models): 66cbf1558a, (options): 93ea776e5b}
