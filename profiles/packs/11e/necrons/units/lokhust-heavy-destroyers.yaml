# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lokhust Heavy Destroyers:
    faction: Necrons
    points: 50
    keywords: [destroyer cult, fly, lokhust heavy destroyers, mounted, necrons]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 7+
    models:
    - name: Lokhust Heavy Destroyer
      weapons: [Gauss destructor, Close combat weapon]
    rules:
      Optimised for Slaughter: ['reroll wounds of 1: weapon enmitic exterminator and non-monster/vehicle', 'reroll wounds of 1: weapon gauss destructor and monster/vehicle']
    sizes:
    - {models: [1], points: 50}
    - {models: [2], points: 100}
    - {models: [3], points: 165}
    options:
    - replace: [Gauss destructor]
      with:
      - [Enmitic exterminator]
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Enmitic exterminator: {range: 36, A: 6, BS: 3+, S: 6, AP: -1, D: 1, abilities: [heavy, rapid fire 6, sustained hits 1]}
  Gauss destructor: {range: 48, A: 1, BS: 3+, S: 14, AP: -4, D: 6, abilities: [heavy, lethal hits]}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 3, later: 10}
  digests: {Optimised for Slaughter: c9c758c6d7, (models): 250442138c, (options): e23027d78e}
