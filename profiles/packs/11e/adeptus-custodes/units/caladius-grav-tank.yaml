# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Caladius Grav-tank:
    faction: Adeptus Custodes
    points: 230
    keywords: [adeptus custodes, caladius, caladius grav tank, fly, frame, grav assault, imperium, vehicle]
    toughness: 11
    save: 2+
    wounds: 14
    leadership: 5+
    abilities: [invulnerable 5+]
    weapons: [Armoured hull, Twin lastrum bolt cannon, Iliastus Accelerator Cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 5]
      Destructor Optics: ['+1 ap: ranged and non-monster/vehicle']
    options:
    - replace: [Twin lastrum bolt cannon]
      with:
      - [Twin Neutronium Cascade Projectors]
weapons:
  Arachnus Blaze Carronade: {range: 48, A: 4, BS: 2+, S: 12, AP: -3, D: D6+2, abilities: ['lethal hits: monster/vehicle']}
  Armoured hull: {range: melee, A: 4, WS: 4+, S: 6, AP: 0, D: 1}
  Iliastus Accelerator Cannon: {range: 48, A: 4, BS: 2+, S: 10, AP: -1, D: 3, abilities: [rapid fire 4, 'sustained hits 1: non-monster/vehicle']}
  Twin lastrum bolt cannon: {range: 36, A: 3, BS: 2+, S: 6, AP: -2, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin Neutronium Cascade Projectors: {range: 12, A: 3, S: 7, AP: -2, D: 1, abilities: [blast 1, torrent, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  without: [Martial Ka'tah]
  wargear:
    Twin iliastus accelerator cannon: {weapons: [Iliastus Accelerator Cannon]}
    Twin arachnus heavy blaze cannon: {weapons: [Arachnus Blaze Carronade]}
  surcharges: {from_copy: 3, later: 30}
