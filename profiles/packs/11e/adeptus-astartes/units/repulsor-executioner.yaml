# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Repulsor Executioner:
    faction: Adeptus Astartes
    points: 270
    keywords: [adeptus astartes, deathwing, frame, imperium, repulsor executioner, smoke, transport, vehicle]
    toughness: 12
    save: 3+
    wounds: 16
    leadership: 6+
    weapons: [Heavy onslaught gatling cannon, Twin Heavy Bolter, Defensive Array, Armoured hull, Heavy laser destroyer]
    rules:
      Damaged:
        bearer: [damaged 6]
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Executioner: ['+1 to hit: ranged and non-enemy below half']
    options:
    - replace: [Heavy laser destroyer]
      with:
      - {weapons: [Macro plasma incinerator], points: -10}
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Defensive Array: {range: 24, A: 18, BS: 3+, S: 5, AP: -1, D: 1}
  Heavy laser destroyer: {range: 72, A: 2, BS: 3+, S: 16, AP: -4, D: D6+4, abilities: [devastating wounds, heavy]}
  Heavy onslaught gatling cannon: {range: 24, A: 12, BS: 3+, S: 6, AP: -1, D: 1, abilities: ['devastating wounds: non-monster/vehicle', 'sustained hits 2: non-monster/vehicle']}
  Macro plasma incinerator:
    modes:
      standard: {range: 36, A: D3+3, BS: 3+, S: 9, AP: -3, D: 2, abilities: [blast 1]}
      supercharge: {range: 36, A: D3+3, BS: 3+, S: 10, AP: -4, D: 3, abilities: [blast 1, hazardous]}
  Twin Heavy Bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Repulsor Executioner defensive array: {weapons: [Defensive Array]}
  surcharges: {from_copy: 3, later: 20}
