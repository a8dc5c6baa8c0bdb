# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Venatari with Kinetic Destroyers:
    faction: Adeptus Custodes
    points: 255
    keywords: [adeptus custodes, explosives, fly, imperium, infantry, jump pack, venatari with kinetic destroyers]
    toughness: 7
    save: 2+
    wounds: 5
    leadership: 5+
    models:
    - name: Venatari
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Kinetic destroyer, Tarsus Buckler]
    rules:
      Neutronium Cascade Mine: ['D3 mortal wounds on 2+: within 3 and non-monster/vehicle and if used', '2D3 mortal wounds on 2+: within 3 and monster/vehicle and if used']
      Strike from the Skies: ['reroll hits: ranged and non-overwatch and if it has just arrived']
weapons:
  Kinetic destroyer: {range: 18, A: 4, BS: 2+, S: 6, AP: -2, D: 1, abilities: [assault, pistol, sustained hits 1]}
  Tarsus Buckler: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Custodes]
  surcharges: {from_copy: 3, later: 25}
