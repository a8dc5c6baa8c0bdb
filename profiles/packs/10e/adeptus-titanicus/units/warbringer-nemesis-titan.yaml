# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Warbringer Nemesis Titan:
    faction: Adeptus Titanicus
    points: 2600
    keywords: [adeptus titanicus, imperium, titanic, towering, vehicle, walker, warbringer nemesis titan]
    toughness: 14
    save: 2+
    wounds: 80
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [2x Anvillus defence battery, 3x Ardex-defensor mauler, Nemesis quake cannon, Reaver gatling blaster, Reaver laser blaster, Nemesis feet]
    rules:
      Deadly Demise D6+6:
        bearer: [deadly demise D6+6]
      Titanic Fire Support:
        friendly: ['+1 ap: ranged and critical wound and own imperium and if the target is marked']
      Damaged:
        bearer: [damaged 26]
    options:
    - replace: [Nemesis quake cannon]
      with:
      - [Nemesis volcano cannon]
    - replace: [Reaver laser blaster]
      with:
      - [Reaver gatling blaster]
      - [Reaver melta cannon]
      - [Reaver volcano cannon]
    - replace: [Reaver gatling blaster]
      with:
      - [Reaver laser blaster]
      - [Reaver melta cannon]
      - [Reaver volcano cannon]
weapons:
  Anvillus defence battery: {range: 72, A: 8, BS: 3+, S: 8, AP: -1, D: 2, abilities: [anti-fly 4+]}
  Ardex-defensor mauler: {range: 36, A: 6, BS: 3+, S: 6, AP: -2, D: 2}
  Nemesis feet: {range: melee, A: 6, WS: 4+, S: 12, AP: -2, D: 4}
  Nemesis quake cannon: {range: 480, A: D6+6, BS: 3+, S: 16, AP: -4, D: 4, abilities: [indirect fire, blast]}
  Nemesis volcano cannon: {range: 120, A: D3+3, BS: 3+, S: 24, AP: -5, D: 14, abilities: [blast]}
  Reaver gatling blaster: {range: 72, A: 12, BS: 3+, S: 8, AP: -2, D: 3, abilities: [sustained hits 1]}
  Reaver laser blaster: {range: 72, A: 8, BS: 3+, S: 20, AP: -3, D: D6+2, abilities: [blast]}
  Reaver melta cannon: {range: 48, A: D6+2, BS: 3+, S: 13, AP: -4, D: 6, abilities: [melta 4, blast]}
  Reaver volcano cannon: {range: 120, A: D3+1, BS: 3+, S: 24, AP: -5, D: 14, abilities: [heavy, blast]}
pack:
  faction_keywords: [Adeptus Titanicus]
  digests: {Striding Colossus: 4a8ea2a75e, Titanic Fire Support: 970370b16c, Damaged: 439a29b83a, (models): 1f78e75d34, (options): d6702cdbd7}
