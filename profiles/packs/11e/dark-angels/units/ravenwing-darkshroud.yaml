# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ravenwing Darkshroud:
    faction: Dark Angels
    points: 80
    keywords: [adeptus astartes, dark angels, fly, frame, imperium, ravenwing, ravenwing darkshroud, speeder, vehicle]
    toughness: 8
    save: 3+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Heavy bolter, Armoured Hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Icon of Old Caliban:
        unit: ['stealth: own unit dark angels']
        friendly: ['stealth: own unit dark angels']
      Lone Operative 15:
        bearer: [lone operative 15]
    options:
    - replace: [Heavy bolter]
      with:
      - [Assault Cannon]
weapons:
  Armoured Hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    Close combat weapon: {weapons: [Armoured Hull]}
