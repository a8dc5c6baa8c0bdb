# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Mob Mentality: ['invulnerable 6+: own unit boyz', 'invulnerable 5+: own unit boyz and own models 10+']
  Competitive Streak:
    source: stratagem
    cp: 1
    for: boyz
    unit: ['reroll wounds of 1: melee', 'reroll wounds: melee and own models 10+']
  Tide of Muscle:
    source: stratagem
    cp: 1
    for: boyz
    unit: [+1 to charge, 'reroll charge: own models 10+']
  Come On Ladz!:
    source: stratagem
    cp: 1
    for: boyz
    unit: [revive D3+2 models]
pack:
  name: Green Tide
  enhancements:
    Ferocious Show Off:
      points: 10
      for: orks and infantry
      rules:
        Ferocious Show Off:
          bearer: ['+1 strength: melee', '+2 strength: melee and own models 10+']
    Brutal But Kunnin’: {points: 25, for: orks and infantry}
    Bloodthirsty Belligerence:
      points: 15
      for: orks and infantry
      rules:
        Bloodthirsty Belligerence:
          leading: ['reroll charge: own models 10+']
    Raucous Warcaller: {points: 20, for: orks and infantry}
  digests: {Mob Mentality: 96bd8591f9, Competitive Streak: 4a9d16ff67, Bulldozer Brutality: 07154803d8, Tide of Muscle: a5cf523e10, Braggin’ Rights: 12cf3a90ca, Come On Ladz!: 09bb44dde2, Go Get ’Em!: b4ad8cd5b2, Ferocious Show Off: 500f282100, Brutal But Kunnin’: 1d726912cb, Bloodthirsty Belligerence: de4b5b3d36, Raucous Warcaller: d3a431b0aa}
