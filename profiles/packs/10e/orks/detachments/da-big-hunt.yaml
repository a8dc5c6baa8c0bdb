# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Da Hunt Is On: ['reroll charge: own unit beast snagga and monster/vehicle/character and if the target is its prey', '+1 ap: own beast snagga and monster/vehicle/character and if the target is its prey']
  Stalkin’ Taktiks:
    source: stratagem
    cp: 1
    for: beast snagga and infantry/mounted
    turn: opponents
    unit: ['in cover: ranged', 'stealth: ranged and own unit infantry']
  Drag It Down:
    source: stratagem
    cp: 1
    for: beast snagga
    unit: ['sustained hits 1: melee']
  Drag It Down (Prey):
    source: stratagem
    cp: 1
    for: beast snagga
    unit: ['critical hits 5+: melee and monster/vehicle/character and if the target is its prey']
  Unstoppable Momentum:
    source: stratagem
    cp: 1
    for: beast snagga and mounted
    unit: ['1 mortal wound on 4+ per model up to 6: melee and charged']
  Dat One’s Even Bigga!:
    source: stratagem
    cp: 1
    for: beast snagga
    unit: ['reroll charge: monster/vehicle/character and if the target is its prey']
pack:
  name: Da Big Hunt
  enhancements:
    Glory Hog: {points: 30, for: beastboss on squigosaur}
    Skrag Every Stash!: {points: 25, for: beast snagga}
    Proper Killy:
      points: 15
      for: beast snagga
      rules:
        Proper Killy:
          bearer: ['+1 damage: melee']
    Surly As A Squiggoth:
      points: 20
      for: beastboss on squigosaur
      rules:
        Surly As A Squiggoth:
          leading: ['-1 to be wounded: stronger']
  digests: {Da Hunt Is On: c5311bcd68, Stalkin’ Taktiks: 429e0c1bba, Drag It Down: a4cd3a4f1e, 'Where D’ya Fink You’re Going?': 397deb785c, Instinctive Hunters: a69b9cf6bf, Unstoppable Momentum: 48cb9a613c, Dat One’s Even Bigga!: f1491291ef, Glory Hog: 950056d5c2, Skrag Every Stash!: be53e4e1b1, Proper Killy: d555a7bf33, Surly As A Squiggoth: f3c22ea49e}
