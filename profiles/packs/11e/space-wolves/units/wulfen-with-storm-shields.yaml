# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wulfen with Storm Shields:
    faction: Space Wolves
    points: 125
    keywords: [adeptus astartes, imperium, infantry, space wolves, wulfen, wulfen with storm shields]
    toughness: 6
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Wulfen with Storm Shield
      count: 5
      abilities: [invulnerable 4+]
      weapons: [Stormfrag auto-launcher, Thunder hammer]
    rules:
      Hammer Blow:
        enemy: ['-1 to hit: own unit monster/own unit vehicle']
    sizes:
    - {models: [5], points: 125}
    - {models: [10], points: 250}
    options:
    - replace: [Stormfrag auto-launcher]
      with:
      - {rules: {Death Totem: {source: wargear, unit: ['reroll hits of 1: melee']}}}
weapons:
  Stormfrag auto-launcher: {range: 12, A: 2, BS: 4+, S: 4, AP: -1, D: 1, abilities: [assault, blast 1]}
  Thunder hammer:
    modes:
      standard: {range: melee, A: 2, WS: 3+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
      hunter: {range: melee, A: 3, WS: 3+, S: 10, AP: -3, D: 3, abilities: [devastating wounds, 'hunter: monster/vehicle']}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Death Totem: {rules: {Death Totem: ['reroll hits of 1: melee']}}
  surcharges: {from_copy: 3, later: 30}
