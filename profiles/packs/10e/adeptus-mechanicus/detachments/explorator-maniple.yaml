# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Acquisition at any Cost: ['reroll wounds of 1: own adeptus mechanicus and if either unit is on the chosen objective']
  Auto-oracular Retrieval:
    source: stratagem
    cp: 2
    for: adeptus mechanicus
    unit: ['+1 to wound: ranged and if the target is on an objective and it disembarked']
  Incense Exhausts:
    source: stratagem
    cp: 1
    for: adeptus mechanicus and infantry/smoke
    turn: opponents
    unit: ['stealth: ranged', 'in cover: ranged']
pack:
  name: Explorator Maniple
  enhancements:
    Magos: {points: 15, for: tech priest}
    Genetor:
      points: 25
      for: tech priest
      rules:
        Genetor:
          leading: ['invulnerable 4+: if it is on an objective']
    Logis:
      points: 20
      for: tech priest
      rules:
        Logis:
          leading: ['+1 to hit: if the target is on an objective']
    Artisan:
      points: 15
      for: tech priest
      rules:
        Artisan (Attack):
          leading: ['change one hit or wound to 6: if it is on the chosen objective']
        Artisan (Save):
          leading: ['change one save to 6: if it is on the chosen objective']
  digests: {Acquisition at any Cost: 35ff7a19e1, Priority Reclamation: e9ce3a8d26, Auto-oracular Retrieval: 39850ef236, Cached Acquisition: 47b8720698, Reactive Safeguard: 9ffb5799e5, Infoslave Skull: 3d2be44f26, Incense Exhausts: 93666a8eb1, Magos: 56bdf561d1, Genetor: 988d872862, Logis: bee0c5ab69, Artisan: fbed5d2463}
