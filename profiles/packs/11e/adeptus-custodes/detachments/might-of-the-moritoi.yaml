# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  March of the Honoured Dead: ['+1 to charge: own unit adeptus custodes and own unit walker']
  Flawless Construction:
    source: stratagem
    cp: 1
    for: adeptus custodes and walker
    unit: ['-1 to be wounded: stronger']
  Prioritised Eradication:
    source: stratagem
    cp: 1
    for: telemon heavy dreadnought
    unit: ['rapid fire 6: ranged and weapon arachnus storm cannon', 'rapid fire 2: ranged and weapon iliastus accelerator culverin']
pack:
  name: Might of the Moritoi
  points: 1
  tags: [armoury]
  enhancements:
    Interred Expertise:
      points: 25
      for: adeptus custodes and walker
      upgrade: true
      up_to: 3
      rules:
        Interred Expertise: [reroll hits of 1, reroll wounds of 1]
    Auramite Sarcophagus: {points: 15, for: adeptus custodes and walker, upgrade: true, up_to: 3}
  digests: {March of the Honoured Dead: b438f8ec3e, Flawless Construction: eb6447b003, Unstoppable Advance: e4b57743dd, Prioritised Eradication: abc2c05ff5, Auramite Sarcophagus: c3a63b76d0, Interred Expertise: 2490b85d61}
