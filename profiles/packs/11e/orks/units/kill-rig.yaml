# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kill Rig:
    faction: Orks
    points: 175
    keywords: [beast snagga, kill rig, monster, orks, psyker, transport, wagon]
    toughness: 10
    save: 3+
    wounds: 16
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Butcha Boyz, Savage Horns and Hooves, Wurrtower, Eavy Lobba, Saw Blades, Stikka Kannon]
    rules:
      Damaged:
        bearer: [damaged 6]
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Beastscent:
        friendly: ['+1 to wound: monster/vehicle and if it disembarked']
      Warpath: ['lethal hits: melee and if used', 'psychic: melee and if used']
weapons:
  Butcha Boyz: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [anti-monster/vehicle 4+, extra attacks]}
  Eavy Lobba: {range: 48, A: 3, BS: 5+, S: 6, AP: 0, D: 2, abilities: [blast 2, indirect fire]}
  Savage Horns and Hooves: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 3, abilities: [extra attacks, lance]}
  Saw Blades: {range: melee, A: 6, WS: 3+, S: 10, AP: -2, D: 2, abilities: [cleave 1, extra attacks]}
  Stikka Kannon: {range: 12, A: 1, BS: 5+, S: 12, AP: -2, D: 3, abilities: [anti-monster/vehicle 2+]}
  Wurrtower: {range: 24, A: 1, S: 12, AP: -3, D: 6, abilities: [hazardous, psychic, torrent]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 20}
