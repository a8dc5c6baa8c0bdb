# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Cyberstimm Infusion:
    source: stratagem
    cp: 1
    for: beserks
    unit: ['reroll wounds of 1: melee']
  Cyberstimm Infusion (Yield points are spent):
    source: stratagem
    cp: 1
    for: beserks
    unit: ['reroll wounds: melee and if yield points are spent']
  Tectonic Fracture:
    source: stratagem
    cp: 1
    for: earthshakers
    enemy: ['-2 to charge: if yield points are spent']
  Weavewërke Buttress:
    source: stratagem
    cp: 1
    for: leagues of votann and infantry
    turn: opponents
    unit: ['-1 to be wounded: ranged']
pack:
  name: Dêlve Assault Shift
  enhancements:
    Dêlvewerke Navigator:
      points: 25
      for: leagues of votann
      rules:
        Dêlvewerke Navigator:
          friendly: ['revive 1 model: own unit beserks']
        Dêlvewerke Navigator (2 YP):
          friendly: ['revive 1 model: own unit beserks and if chosen']
        Dêlvewerke Navigator (4 YP):
          friendly: ['revive 2 models: own unit beserks and if chosen']
        Dêlvewerke Navigator (6 YP):
          friendly: ['revive 3 models: own unit beserks and if chosen']
    Multiwave System Jammer: {points: 10, for: leagues of votann}
    Quake Supervisor:
      points: 20
      for: leagues of votann
      rules:
        Quake Supervisor:
          bearer: ['lone operative: if artillery is within 3 inches']
          friendly: ['+1 to hit: ranged and own unit artillery and if the bearer sees the target']
    Piledriver:
      points: 15
      for: leagues of votann
      rules:
        Piledriver (1 YP):
          bearer: ['+1 damage: melee and if one point is spent']
        Piledriver (2 YP):
          bearer: ['+2 damage: melee and if two points are spent']
  digests: {Fury From The Dêlve: 04354ebd25, Cyberstimm Infusion: a9b44ee6c7, Unstoppable Force: 295b0fc8bd, Augmented Assault: e02008fafb, Tectonic Fracture: ae048f13ae, Weavewërke Buttress: dce22f6324, Hidden Accessways: 5c0cc8d609, Dêlvewerke Navigator: d7a57933aa, Multiwave System Jammer: 2b0af5b9e7, Quake Supervisor: 3d36c97c10, Piledriver: 9384edf45e}
