# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Redemptor Dreadnought:
    faction: Adeptus Astartes
    points: 170
    keywords: [adeptus astartes, deathwing, dreadnought, imperium, redemptor dreadnought, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    weapons: [Heavy onslaught gatling cannon, Heavy Flamer, Fragstorm Grenade Launchers, Redemptor fist]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Duty Eternal: ['-1 to be wounded: stronger']
    options:
    - with:
      - [Icarus rocket pod]
    - replace: [Fragstorm Grenade Launchers]
      with:
      - [Storm Bolters]
    - replace: [Heavy Flamer]
      with:
      - [Onslaught gatling cannon]
    - replace: [Heavy onslaught gatling cannon]
      with:
      - {weapons: [Macro plasma incinerator], points: 10}
weapons:
  Fragstorm Grenade Launchers: {range: 18, A: 6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 2]}
  Heavy Flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Heavy onslaught gatling cannon: {range: 24, A: 12, BS: 3+, S: 6, AP: -1, D: 1, abilities: ['devastating wounds: non-monster/vehicle', 'sustained hits 2: non-monster/vehicle']}
  Icarus rocket pod: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [anti-fly 2+]}
  Macro plasma incinerator:
    modes:
      standard: {range: 36, A: D3+3, BS: 3+, S: 9, AP: -3, D: 2, abilities: [blast 1]}
      supercharge: {range: 36, A: D3+3, BS: 3+, S: 10, AP: -4, D: 3, abilities: [blast 1, hazardous]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 3+, S: 5, AP: -1, D: 1, abilities: ['devastating wounds: non-monster/vehicle']}
  Redemptor fist: {range: melee, A: 5, WS: 3+, S: 12, AP: -3, D: D3+3}
  Storm Bolters: {range: 24, A: 4, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 4]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Twin fragstorm grenade launcher: {weapons: [Fragstorm Grenade Launchers]}
    Twin storm bolter: {weapons: [Storm Bolters]}
  surcharges: {from_copy: 3, later: 20}
