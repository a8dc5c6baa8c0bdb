# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Masters of Camouflage: ['stealth: own unit astra militarum and non-own unit titanic']
  Crack Shots:
    source: stratagem
    cp: 1
    for: platoon
    unit: ['precision: ranged']
  Tanglefoot Grenades:
    source: stratagem
    cp: 1
    for: astra militarum and grenades
    turn: opponents
    enemy: [-1 to charge]
  Courageous Diversion:
    source: stratagem
    cp: 1
    for: astra militarum and infantry/mounted
    turn: opponents
    unit: ['feel no pain 6+: ranged']
  Courageous Diversion (Closest):
    source: stratagem
    cp: 1
    for: astra militarum and infantry/mounted
    turn: opponents
    enemy: ['-1 to hit: ranged and if this unit is its closest target']
pack:
  name: Recon Element
  points: 2
  tags: [recon]
  enhancements:
    Tripwires:
      points: 20
      for: astra militarum and infantry
      rules:
        Tripwires:
          enemy: ['-1 to hit: own unit infantry/own unit mounted and if it is stunned']
    Guerrilla Honours: {points: 25, for: infantry and officer}
    Scare Gas Grenades: {points: 5, for: astra militarum and infantry}
    Survival Gear: {points: 5, for: astra militarum and infantry}
  digests: {Scouting Outriders: ebee739894, Draw Them Out: dd2e5da702, Scramble Field: 3fdf60199a, Guerrilla Honours: 051e24571e, Scare Gas Grenades: 185ea8e218, Survival Gear: 5918d61d41}
