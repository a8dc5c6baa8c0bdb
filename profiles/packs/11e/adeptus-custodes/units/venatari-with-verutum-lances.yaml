# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Venatari with Verutum Lances:
    faction: Adeptus Custodes
    points: 270
    keywords: [adeptus custodes, explosives, fly, imperium, infantry, jump pack, venatari with verutum lances]
    toughness: 7
    save: 2+
    wounds: 5
    leadership: 5+
    models:
    - name: Venatari
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Verutum Lance]
    rules:
      Neutronium Cascade Mine: ['D3 mortal wounds on 2+: within 3 and non-monster/vehicle and if used', '2D3 mortal wounds on 2+: within 3 and monster/vehicle and if used']
weapons:
  Kinetic destroyer: {range: 18, A: 4, BS: 2+, S: 6, AP: -2, D: 1, abilities: [assault, pistol, sustained hits 1]}
  Verutum Lance:
    modes:
      ranged: {range: 18, A: 1, BS: 2+, S: 10, AP: -2, D: 3, abilities: [assault]}
      melee: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [lance, precision]}
pack:
  faction_keywords: [Adeptus Custodes]
  aliases: [Venatari Custodians]
  wargear:
    Venatari lance: {weapons: [Verutum Lance]}
    Kinetic destroyer: {weapons: [Kinetic destroyer]}
  surcharges: {from_copy: 3, later: 30}
