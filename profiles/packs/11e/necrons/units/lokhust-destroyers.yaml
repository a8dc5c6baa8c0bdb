# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lokhust Destroyers:
    faction: Necrons
    points: 40
    keywords: [destroyer cult, fly, lokhust destroyers, mounted, necrons]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 7+
    models:
    - name: Lokhust Destroyer
      weapons: [Gauss cannon, Close combat weapon]
    rules:
      Hard-wired for Destruction: ['reroll hits of 1: ranged and if the target is the closest']
      Hard-wired for Destruction (Target on an objective): ['reroll hits: ranged and if the target is the closest and the target is on an objective']
    sizes:
    - {models: [1], points: 40}
    - {models: [2], points: 55}
    - {models: [3], points: 80}
    - {models: [6], points: 190}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Gauss cannon: {range: 24, A: 3, BS: 3+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 3, later: 30}
  digests: {Hard-wired for Destruction: 08f6fa78f6, (models): 6ab2f1faec, (options): 27c6874388}
