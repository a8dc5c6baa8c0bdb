# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wulfen with Storm Shields:
    faction: Space Wolves
    points: 100
    keywords: [adeptus astartes, imperium, infantry, space wolves, wulfen, wulfen with storm shields]
    toughness: 6
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Wulfen
      count: 5
      abilities: [invulnerable 4+]
      weapons: [Thunder hammer]
    rules:
      Hammer Blow:
        enemy: ['-1 to hit: own unit monster/own unit vehicle']
      Death Totem:
        source: wargear
        bearer: ['reroll hits of 1: melee']
    sizes:
    - {models: [5], points: 100}
    - {models: [10], points: 200}
    options:
    - replace: [Death Totem]
      with:
      - [Stormfrag auto-launcher]
weapons:
  Stormfrag auto-launcher: {range: 12, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast, assault]}
  Thunder hammer: {range: melee, A: 2, WS: 3+, S: 5, AP: -2, D: 3, abilities: [anti-vehicle 3+, anti-monster 3+]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Death Totem: {rules: {Death Totem: {bearer: ['reroll hits of 1: melee']}}}
  digests: {Hammer Blow: 15a34b4e63, Death Totem: 0f35eaa874, (models): 29e3aef628, (options): 004a4f4586}
