# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Blitza-bommer:
    faction: Orks
    points: 115
    keywords: [aircraft, blitza bommer, fly, orks, speed freeks, vehicle]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Armoured Impact, Big shoota, Dual Supa-shoota]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Boom Bomb: ['D3 mortal wounds on 1-3 or 3 on 4-5 or D3+3 on 6: if used']
weapons:
  Armoured Impact: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Dual Supa-shoota: {range: 36, A: 8, BS: 5+, S: 6, AP: -1, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 4]}
pack:
  faction_keywords: [Orks]
