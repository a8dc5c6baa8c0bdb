# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Masters of Camouflage: ['in cover: ranged and own astra militarum and own walker/own regiment', '+1 save up to 3+: ranged and own astra militarum and own walker/own regiment and if it has other cover too']
  Crack Shots:
    source: stratagem
    cp: 1
    for: platoon
    unit: ['precision: ranged']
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
  Tanglefoot Grenades:
    source: stratagem
    cp: 1
    for: astra militarum and grenades
    turn: opponents
    unit: [-2 to be charged]
pack:
  name: Recon Element
  enhancements:
    Guerrilla Honours: {points: 25, for: infantry and officer}
    Scare Gas Grenades: {points: 5, for: astra militarum and infantry}
    Survival Gear: {points: 5, for: astra militarum and infantry}
    Tripwires:
      points: 20
      for: astra militarum and infantry
      rules:
        Tripwires:
          enemy: ['-1 to hit: own unit infantry/own unit mounted and if it is stunned']
  digests: {Masters of Camouflage: dec20b0845, Crack Shots: 865de2e4e9, Scouting Outriders: ebee739894, Draw Them Out: 5bda663320, Courageous Diversion: cc1b112cc7, Scramble Field: 3fdf60199a, Tanglefoot Grenades: 62ab0bdc4b, Guerrilla Honours: 051e24571e, Scare Gas Grenades: 185ea8e218, Survival Gear: 5918d61d41, Tripwires: 012a171520}
