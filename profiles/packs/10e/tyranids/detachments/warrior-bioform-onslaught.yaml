# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Leader-beasts: ['invulnerable 5+: own unit tyranid warriors with melee bio weapons/own unit tyranid warriors with ranged bio weapons/own unit tyranid prime with lash whip/own unit winged tyranid prime']
  Synaptic Amplification:
    source: stratagem
    cp: 1
    for: tyranids
    unit: [reroll wounds of 1, 'reroll hits of 1: own unit tyranid warriors with melee bio weapons/own unit tyranid warriors with ranged bio weapons']
  Parasitic Payload:
    source: stratagem
    cp: 1
    for: tyranid warriors with ranged bio weapons
    unit: ['ignores cover: ranged']
    friendly: ['ignores cover: if the target is marked and was hit earlier']
  Synaptic Shield:
    source: stratagem
    cp: 1
    for: tyranid warriors with melee bio weapons/tyranid warriors with ranged bio weapons
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
    friendly: ['-1 to be wounded: ranged and stronger and own unit endless multitude']
  Spontaneous Hypercorrosion:
    source: stratagem
    cp: 1
    for: tyranids
    unit: ['+2 strength: ranged', '+1 strength: melee and own tyranid warriors with melee bio weapons/own tyranid warriors with ranged bio weapons/own winged tyranid prime']
  Restorative Impulse:
    source: stratagem
    cp: 1
    for: tyranid warriors with melee bio weapons/tyranid warriors with ranged bio weapons
    unit: [revive 1 model]
pack:
  name: Warrior Bioform Onslaught
  enhancements:
    Synaptic Tyrant: {points: 10, for: neurotyrant, can_lead: [Tyranid Warriors with Ranged Bio-weapons, Tyranid Warriors with Melee Bio-weapons]}
    Ocular Adaptation:
      points: 20
      for: tyranid prime with lash whip/winged tyranid prime
      rules:
        Ocular Adaptation: [+1 to hit]
    Sensory Assimilation:
      points: 20
      for: tyranid prime with lash whip/winged tyranid prime
      rules:
        Sensory Assimilation: [-1 to be hit]
    Elevated Might: {points: 30, for: tyranids}
  digests: {Leader-beasts: b2b744ad38, Synaptic Amplification: 38ff9f68c7, Restorative Impulse: 924b73218b, Synaptic Micronodes: 2d1147ef61, Parasitic Payload: 2bcb93d525, Synaptic Shield: 4a5c78f941, Spontaneous Hypercorrosion: 98006879b6, Synaptic Tyrant: 7ec5ff0d24, Ocular Adaptation: a9251bcb89, Sensory Assimilation: f8a77099cd, Elevated Might: 7c1c006100}
