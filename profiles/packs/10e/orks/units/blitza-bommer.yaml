# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
    weapons: [Big shoota, Twin supa-shoota, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Boom Bomb: ['D6 mortal wounds on 4+: if used']
      Damaged:
        bearer: [damaged 4]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Twin supa-shoota: {range: 36, A: 4, BS: 5+, S: 6, AP: -1, D: 1, abilities: [twin-linked, sustained hits 1, rapid fire 2]}
pack:
  faction_keywords: [Orks]
  digests: {Boom Bomb: a81dec60bd, Damaged: e89ea3e0d8, (models): fcf12b1670, (options): 969199a006}
