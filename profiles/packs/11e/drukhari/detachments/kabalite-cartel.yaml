# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Murderous Agenda (Trophy Hunters): ['precision: own kabal/own blades for hire and character and if the target is the contract']
  Murderous Agenda (Sow Fear and Terror): ['sustained hits 1: own kabal/own blades for hire and infantry/mounted and if chosen']
  Murderous Agenda (Show of Strength): ['lethal hits: own kabal/own blades for hire and monster/vehicle and if chosen']
  Taken Alive:
    source: stratagem
    cp: 1
    for: drukhari
    unit: ['+1 to hit: melee']
  Making A Point:
    source: stratagem
    cp: 1
    for: kabalite warriors/hand of the archon
    unit: ['+1 ap: ranged', '+1 skill: ranged']
  Tailored Toxins:
    source: stratagem
    cp: 1
    for: kabal/blades for hire
    unit: ['critical hits 5+: if the target is the chosen foe']
  Double-cross:
    source: stratagem
    cp: 1
  Deadly Deceivers:
    source: stratagem
    cp: 1
    for: kabal/blades for hire
    turn: opponents
    unit: [lone operative 18]
pack:
  name: Kabalite Cartel
  points: 2
  enhancements:
    Leechbite Plate:
      points: 5
      for: archon
      rules:
        Leechbite Plate:
          bearer: [save 3+, 'regain 4 wounds: if a token is spent']
    Webway Awl: {points: 25, for: archon}
    Informant Network: {points: 30, for: archon}
    Towering Arrogance: {points: 20, for: archon}
  digests: {Murderous Agenda: f802fa3fde, Taken Alive: 365c8738c9, Making A Point: 02e6d36974, Tailored Toxins: 3bc79d339a, Enemies Without Number: 7205d07548, Double-cross: e1594f0d94, Deadly Deceivers: eb77743b44, Leechbite Plate: b48d123a7a, Webway Awl: dadb852893, Informant Network: 5f2641ac05, Towering Arrogance: f8f53847c5}
