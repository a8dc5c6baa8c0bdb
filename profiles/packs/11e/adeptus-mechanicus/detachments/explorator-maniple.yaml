# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Acquisition at any Cost: ['reroll wounds of 1: own adeptus mechanicus and if either unit is on the chosen objective']
  Auto-oracular Retrieval:
    source: stratagem
    cp: 2
    for: adeptus mechanicus
    unit: ['+1 to wound: ranged and if the target is on an objective']
  Incense Exhausts:
    source: stratagem
    cp: 1
    for: adeptus mechanicus and infantry/smoke
    unit: ['stealth: ranged', 'in cover: ranged']
pack:
  name: Explorator Maniple
  points: 2
  enhancements:
    Genetor:
      points: 20
      for: tech priest
      rules:
        Genetor:
          leading: ['invulnerable 4+: if it is on an objective']
    Logis:
      points: 15
      for: tech priest
      rules:
        Logis:
          leading: ['+1 to hit: if the target is on an objective']
    Artisan:
      points: 10
      rules:
        Artisan: []
    Magos: {points: 10, for: tech priest}
