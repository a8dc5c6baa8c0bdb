# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Shadow Masters: ['-1 to be hit: ranged and non-within 12 and own unit adeptus astartes', 'in cover: ranged and non-within 12 and own unit adeptus astartes']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Strike From The Shadows:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['+1 ap: ranged and non-within 12', '+1 skill: ranged and non-within 12']
  Surgical Strikes:
    source: stratagem
    cp: 2
    for: adeptus astartes and infantry
    unit: ['precision: melee']
  A Deadly Prize:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry/mounted
    unit: ['D3 mortal wounds on 2+: if the target moved onto the objective']
pack:
  name: Vanguard Spearhead
  enhancements:
    The Blade Driven Deep: {points: 25, for: adeptus astartes and infantry}
    Ghostweave Cloak:
      points: 15
      for: adeptus astartes
      rules:
        Ghostweave Cloak:
          bearer: [stealth, lone operative]
    Execute and Redeploy: {points: 20, for: phobos}
    Shadow War Veteran: {points: 30, for: phobos}
  digests: {Shadow Masters: f129fa06b7, Armour of Contempt: c866efd126, Strike From The Shadows: 65b0b2d22f, Surgical Strikes: 47e0a47d75, Calculated Feint: 935cc3c12b, Guerrilla Tactics: af86ba853c, A Deadly Prize: 60fd1da419, The Blade Driven Deep: d59422fd10, Ghostweave Cloak: 2fc6115562, Execute and Redeploy: bad41c636c, Shadow War Veteran: 15683e46cd}
