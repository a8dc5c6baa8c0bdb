# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Castellan:
    faction: Imperial Knights
    points: 425
    keywords: [character, dominus, imperial knights, imperium, knight castellan, titanic, towering, vehicle, walker]
    toughness: 12
    save: 3+
    wounds: 28
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Titanic feet, Twin siegebreaker cannon, 2x Shieldbreaker missile launcher, Volcano lance, Plasma decimator, 2x Twin meltagun]
    rules:
      Deadly Demise D6+2: [deadly demise D6+2]
      Ion Aegis:
        unit: ['in cover: ranged and own armiger']
        friendly: ['in cover: ranged and own armiger']
      Titan Hunter: ['reroll damage: ranged and monster/vehicle']
      Damaged: [damaged 10]
    options:
    - replace: [Shieldbreaker missile launcher]
      with:
      - [Twin siegebreaker cannon]
weapons:
  Plasma decimator:
    modes:
      standard: {range: 48, A: D6+3, BS: 3+, S: 8, AP: -3, D: 2, abilities: [blast]}
      supercharge: {range: 48, A: D6+3, BS: 3+, S: 9, AP: -4, D: 3, abilities: [blast, hazardous]}
  Shieldbreaker missile launcher: {range: 72, A: 1, BS: 3+, S: 12, AP: -6, D: D6+1, abilities: [anti-titanic 4+, devastating wounds]}
  Titanic feet: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 2}
  Twin meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, twin-linked]}
  Twin siegebreaker cannon: {range: 36, A: D6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [blast, twin-linked]}
  Volcano lance: {range: 72, A: D3, BS: 3+, S: 18, AP: -5, D: D6+8, abilities: [blast]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 25}
  digests: {Ion Aegis: 3d820da9dd, Titan Hunter: 9bbc2c130b, Damaged: f40e2fafac, (models): 125c3b2db8, (options): 8bc6d88945}
