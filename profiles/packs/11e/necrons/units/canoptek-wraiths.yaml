# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Canoptek Wraiths:
    faction: Necrons
    points: 95
    keywords: [beast, canoptek, canoptek wraiths, fly, necrons, wraiths]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 8+
    models:
    - name: Canoptek Wraith
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Vicious claws]
    rules:
      Wraith Form: ['1 mortal wound on 4+ per model: if used']
    sizes:
    - {models: [3], points: 95}
    - {models: [6], points: 220}
    options:
    - with:
      - [Particle caster]
      - [Transdimensional beamer]
    - replace: [Vicious claws]
      with:
      - [Whip coils]
weapons:
  Particle caster: {range: 12, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [devastating wounds, pistol]}
  Transdimensional beamer: {range: 12, A: 1, BS: 4+, S: 4, AP: -2, D: 3}
  Vicious claws: {range: melee, A: 4, WS: 4+, S: 6, AP: -1, D: 2}
  Whip coils: {range: melee, A: 8, WS: 4+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 2, later: 20}
  digests: {Wraith Form: 97ae39631b, (models): 5dff816dae, (options): bb45e8dfec}
