# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Fighting Shadows:
    source: stratagem
    cp: 1
    for: drukhari and non-haemonculus covens
    unit: [-1 to be hit]
  Instinctive Spite:
    source: stratagem
    cp: 1
    for: drukhari
    unit: ['+1 to hit: enemy below half']
  Instinctive Spite (Pain token):
    source: stratagem
    cp: 1
    for: drukhari
    unit: ['+1 to wound: enemy below half and if a token is spent']
  Insensible to Pain:
    source: stratagem
    cp: 2
    for: haemonculus covens
    unit: ['-1 damage taken: allocated']
  Dark Harvest:
    source: stratagem
    cp: 1
    for: drukhari
    unit: ['lethal hits: melee']
pack:
  name: Realspace Raiders
  enhancements:
    Dark Vitality: {points: 25, for: drukhari}
    Labyrinthine Cunning: {points: 25, for: archon}
    Eye of Spite:
      points: 15
      for: succubus
      rules:
        Eye of Spite:
          bearer: ['+1 attacks: melee', '+1 ap: melee', '+1 attacks: melee and if used', '+1 ap: melee and if used']
    Crucible of Malediction:
      points: 20
      for: haemonculus
      rules:
        Crucible of Malediction: ['3 mortal wounds: ranged and psyker and within 12 and if the target fails its test']
  digests: {Alliance of Agony: c96cc21bed, Fighting Shadows: c2cecd1a57, Instinctive Spite: faa961d986, Eager for the Kill: 23500856a7, Insensible to Pain: 863d60dd70, Dark Harvest: 9493fb82d5, Raid and Fade: 2d25d158aa, Dark Vitality: fa06f52279, Labyrinthine Cunning: 94a1d1be80, Eye of Spite: ebd618bfce, Crucible of Malediction: c8dd50c589}
