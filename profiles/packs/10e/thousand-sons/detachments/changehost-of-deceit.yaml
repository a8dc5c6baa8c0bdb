# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Infernal Pacts:
    friendly: ['invulnerable 4+: ranged and own unit thousand sons and own unit psyker']
  Sulphurous Veil:
    source: stratagem
    cp: 1
    for: thousand sons/scintillating legions
    unit: [-1 to be hit]
  Chronosorcerous Bleed:
    source: stratagem
    cp: 1
    for: thousand sons/scintillating legions and psyker/scintillating legions
    turn: opponents
    enemy: [-2 to charge]
  Fractal Disjunction:
    source: stratagem
    cp: 1
    for: scintillating legions and non-monster
    turn: opponents
    unit: [lone operative 18]
pack:
  name: Changehost of Deceit
  enhancements:
    Nethershriek Mind-Eater:
      points: 10
      for: thousand sons/lord of change
      rules:
        Nethershriek Mind-Eater: ['3 mortal wounds: ranged and within 12 and non-indirect and if the enemy fails its test']
    Diabolic Savant: {points: 20, for: thousand sons and infantry}
    Duplicitous Malediction: {points: 15, for: thousand sons/lord of change}
    Tome of True Names:
      points: 20
      for: thousand sons and infantry
      rules:
        Tome of True Names:
          bearer: ['invulnerable 2+: if used']
  digests: {Infernal Pacts: 684a7b77cc, Sulphurous Veil: 445e07e2ad, Ethereal Phantasm: 6c1db84a7a, Fractal Disjunction: edcc014cce, Chronosorcerous Bleed: 1439be5a9e, Glimmershift Portal: 4c9b63ec7d, Deceptive Glamour: e618de113d, Nethershriek Mind-Eater: 9c2979d899, Diabolic Savant: e40228b454, Duplicitous Malediction: 9d9fd5a71f, Tome of True Names: 36d8cb6a5a}
