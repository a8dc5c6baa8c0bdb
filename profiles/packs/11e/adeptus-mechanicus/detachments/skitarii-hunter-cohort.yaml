# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Stealth Optimisation: ['stealth: own unit skitarii/own unit ironstrider ballistarii and own unit infantry/own unit mounted/own unit ironstrider ballistarii']
  Isolate and Destroy:
    source: stratagem
    cp: 1
    for: sicarian/pteraxii/sydonian/ironstrider ballistarii/skitarii and sicarian/pteraxii/sydonian/ironstrider ballistarii/mounted
    unit: ['+1 to wound: ranged and if the target is isolated']
  Bionic Endurance:
    source: stratagem
    cp: 1
    for: sicarian/pteraxii/sydonian
    unit: [feel no pain 5+]
  Binharic Offence:
    source: stratagem
    cp: 2
    for: skitarii
    unit: [+1 ap]
pack:
  name: Skitarii Hunter Cohort
  points: 2
  enhancements:
    Cantic Thrallnet: {points: 25, for: marshal}
    Clandestine Infiltrator: {points: 15, for: skitarii}
    Veiled Hunter: {points: 10, for: marshal}
    Battle-sphere Uplink: {points: 25, for: skitarii}
