# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Eradicator Squad:
    faction: Adeptus Astartes
    points: 90
    keywords: [adeptus astartes, eradicator squad, gravis, grenades, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Eradicator
      count: 2
      weapons: [Bolt pistol, Melta rifle, Close combat weapon]
    - name: Eradicator Sergeant
      weapons: [Bolt pistol, Melta rifle, Close combat weapon]
    rules:
      Total Obliteration: ['reroll hits: ranged and monster/vehicle', 'reroll wounds: ranged and monster/vehicle', 'reroll damage: ranged and monster/vehicle']
    sizes:
    - {models: [2, 1], points: 90}
    - {models: [5, 1], points: 180}
    options:
    - model: [Eradicator]
      replace: [Melta rifle]
      with:
      - [Multi-melta]
      per: 3
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Melta rifle: {range: 18, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, heavy]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2, heavy]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Total Obliteration: 76b3a2b8d5, (models): 5e0f1fcb5d, (options): 223ac63e38}
