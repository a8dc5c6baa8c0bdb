# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Land Speeder Vengeance:
    faction: Dark Angels
    points: 150
    keywords: [adeptus astartes, dark angels, fly, frame, imperium, land speeder vengeance, ravenwing, speeder, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Armoured Hull, Plasma storm battery, Heavy bolter]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
    options:
    - replace: [Heavy bolter]
      with:
      - [Assault Cannon]
weapons:
  Armoured Hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1]}
  Plasma storm battery:
    modes:
      standard: {range: 36, A: D3+3, BS: 3+, S: 9, AP: -2, D: 2, abilities: [blast 1, twin-linked]}
      supercharge: {range: 36, A: D3+3, BS: 3+, S: 10, AP: -3, D: 3, abilities: [blast 1, hazardous, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    Close combat weapon: {weapons: [Armoured Hull]}
  surcharges: {from_copy: 3, later: 10}
