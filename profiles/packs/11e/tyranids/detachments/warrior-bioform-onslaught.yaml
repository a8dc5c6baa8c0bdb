# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Leader-beasts: ['invulnerable 5+: own tyranid warriors with ranged bio weapons/own tyranid warriors with melee bio weapons/own tyranid prime with lash whip/own winged tyranid prime']
  Parasitic Payload:
    source: stratagem
    cp: 1
    for: tyranid warriors with ranged bio weapons/tyranid warriors with melee bio weapons
    unit: ['ignores cover: ranged']
  Alien Physiology:
    source: stratagem
    cp: 1
    for: tyranid warriors with ranged bio weapons/tyranid warriors with melee bio weapons
    unit: ['-1 to be wounded: stronger']
pack:
  name: Warrior Bioform Onslaught
  points: 1
  enhancements:
    Ocular Adaptation:
      points: 20
      for: winged tyranid prime/tyranid prime with lash whip
      rules:
        Ocular Adaptation: ['+1 to hit: melee']
    Elevated Might:
      points: 30
      for: winged tyranid prime/tyranid prime with lash whip
      rules:
        Elevated Might:
          bearer: ['reroll wounds: melee', '+1 ap: melee']
  digests: {Leader-beasts: 698e5b6e83, Alien Physiology: da41fceaf1, Parasitic Payload: b8bfb02d00, Synaptic Micronodes: 8a90342c44, Ocular Adaptation: a551adedfd, Elevated Might: a9d6229b0f}
