# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Repulsor:
    faction: Black Templars
    points: 190
    keywords: [adeptus astartes, black templars, frame, imperium, repulsor, smoke, transport, vehicle]
    toughness: 12
    save: 3+
    wounds: 16
    leadership: 6+
    weapons: [Armoured hull, Defensive Array, Heavy onslaught gatling cannon, Hunter-slayer missile, Twin Heavy Bolter]
    rules:
      Damaged:
        bearer: [damaged 6]
      Deadly Demise D6:
        bearer: [deadly demise D6]
    options:
    - replace: [Heavy onslaught gatling cannon]
      with:
      - [Las-talon]
    - replace: [Twin Heavy Bolter]
      with:
      - [Twin Lascannon]
    - with:
      - {weapons: [Multi-melta], points: 10}
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Defensive Array: {range: 24, A: 18, BS: 3+, S: 5, AP: -1, D: 1}
  Heavy onslaught gatling cannon: {range: 24, A: 12, BS: 3+, S: 6, AP: -1, D: 1, abilities: ['devastating wounds: non-monster/vehicle', 'sustained hits 2: non-monster/vehicle']}
  Hunter-slayer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D3+3, abilities: [indirect fire, one shot]}
  Las-talon: {range: 36, A: 2, BS: 3+, S: 10, AP: -3, D: D3+3}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
  Twin Heavy Bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
  Twin Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D3+3, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  wargear:
    Repulsor defensive array: {weapons: [Defensive Array]}
  surcharges: {from_copy: 3, later: 20}
