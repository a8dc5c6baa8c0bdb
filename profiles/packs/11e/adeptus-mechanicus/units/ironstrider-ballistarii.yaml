# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ironstrider Ballistarii:
    faction: Adeptus Mechanicus
    points: 80
    keywords: [adeptus mechanicus, imperium, ironstrider ballistarii, skitarii, smoke, vehicle, walker]
    toughness: 7
    save: 3+
    wounds: 7
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Ironstrider feet, Twin cognis autocannon]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Elevated Strider: ['assault: ranged']
    sizes:
    - {models: [1], points: 80}
    - {models: [2], points: 160}
    - {models: [3], points: 250}
    options:
    - replace: [Twin cognis autocannon]
      with:
      - {weapons: [Twin cognis lascannon], points: 10}
weapons:
  Ironstrider feet: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1}
  Twin cognis autocannon: {range: 48, A: 4, BS: 4+, S: 9, AP: -1, D: 3, abilities: [sustained hits 1, twin-linked]}
  Twin cognis lascannon: {range: 48, A: 2, BS: 4+, S: 12, AP: -3, D: D6+1, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  surcharges: {from_copy: 3, later: 15}
  digests: {Elevated Strider: 3f5a64172b, Broad Spectrum Data-tether: 3c24d058be, (models): ce31e18c32, (options): 883e6cdc61}
