# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deathwing Knights:
    faction: Dark Angels
    points: 255
    keywords: [adeptus astartes, dark angels, deathwing, deathwing knights, imperium, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 4
    leadership: 6+
    models:
    - name: Deathwing Knight
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Mace of absolution]
    - name: Knight Master
      abilities: [invulnerable 4+]
      weapons: [Great weapon of the Unforgiven]
    rules:
      Inner Circle: [-1 damage taken]
    options:
    - model: [Knight Master]
      with:
      - {rules: {Watcher in the Dark: {source: wargear, unit: ['feel no pain 4+: mortal wounds and if used']}}}
    - model: [Deathwing Knight]
      replace: [Mace of absolution]
      with:
      - [Power weapon]
      all: true
    - model: [Knight Master]
      replace: [Great weapon of the Unforgiven]
      with:
      - [Relic weapon]
weapons:
  Great weapon of the Unforgiven: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [devastating wounds, sustained hits 1]}
  Mace of absolution: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 2, abilities: [anti-monster/vehicle 4+]}
  Power weapon: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2}
  Relic weapon: {range: melee, A: 6, WS: 2+, S: 7, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    Watcher in the Dark: {rules: {Watcher in the Dark: ['feel no pain 4+: mortal wounds and if used']}}
  surcharges: {from_copy: 3, later: 20}
