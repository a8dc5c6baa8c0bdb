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
    unit: ['+1 ap: if the target is marked']
  Shroud Protocols:
    source: stratagem
    cp: 1
    for: skitarii and infantry
    turn: opponents
    unit: [lone operative 18]
pack:
  name: Skitarii Hunter Cohort
  points: 2
  enhancements:
    Cantic Thrallnet: {points: 25, for: marshal}
    Clandestine Infiltrator: {points: 15, for: skitarii}
    Veiled Hunter: {points: 10, for: marshal}
    Battle-sphere Uplink: {points: 25, for: skitarii}
  digests: {Stealth Optimisation: 0817c0f80b, Isolate and Destroy: d39fda621a, Shroud Protocols: 735b557d9d, Programmed Withdrawal: 210586f47b, Bionic Endurance: e196a2c2a8, Expedited Purge Protocol: 60a9494c72, Binharic Offence: 85fbcc9ad0, Cantic Thrallnet: d9cbb36638, Clandestine Infiltrator: c9319aed06, Veiled Hunter: 2beba7cf4b, Battle-sphere Uplink: 38df071463}
