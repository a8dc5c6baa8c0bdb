# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Cold Fervour: ['+2 strength: own destroyer cult', '+2 strength: own necrons and non-own destroyer cult/own monster/own titanic and if destroyers have killed or halved a unit this turn']
  Methodical Murder:
    source: stratagem
    cp: 1
    for: necrons and non-monster/vehicle
    unit: [sustained hits 1]
  Image of Death:
    source: stratagem
    cp: 1
    for: destroyer cult
    unit: [-1 to be hit]
  Spreading Madness:
    source: stratagem
    cp: 1
    for: necrons and non-monster/vehicle
    unit: ['+2 to charge: target engaged']
  Driven to Butchery:
    source: stratagem
    cp: 1
    for: destroyer cult
    unit: ['assault: ranged']
pack:
  name: Cursed Legion
  points: 2
  enhancements:
    Destroyer Ankh:
      points: 20
      for: catacomb command barge/overlord
      rules:
        Destroyer Ankh:
          bearer: [gains keyword destroyer cult, '+2 attacks: melee']
    Mark of the Nekrosor:
      points: 20
      for: destroyer cult
      rules:
        Mark of the Nekrosor: [+1 to hit]
    Murdermind:
      points: 15
      for: cryptek
      can_lead: [Lokhust Destroyers, Lokhust Heavy Destroyers, Ophydian Destroyers, Skorpekh Destroyers]
      rules:
        Murdermind:
          bearer: [gains keyword destroyer cult]
    Cursed Circlet: {points: 25, for: destroyer cult}
  digests: {Cold Fervour: 2a61f101d3, Methodical Murder: 201dcc5760, Image of Death: 2b0705dff1, Spreading Madness: 4fe72664e8, Mortis Protocols: 42378391b0, Driven to Butchery: fbbafc2335, Unnatural Aggression: 470d8c054e, Destroyer Ankh: e4e5c6ba30, Murdermind: ddc72496be, Mark of the Nekrosor: 47b131f306, Cursed Circlet: 8053f30224}
