# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Pledges to the Dark Prince (1 point): ['reroll hits of 1: own unit emperor''s children and if it has 1 pact point']
  Pledges to the Dark Prince (3 points): ['reroll hits of 1: own unit emperor''s children and if it has 3 pact points', 'reroll wounds of 1: own unit emperor''s children and if it has 3 pact points']
  Pledges to the Dark Prince (5 points): ['reroll hits of 1: own unit emperor''s children and if it has 5 pact points', 'reroll wounds of 1: own unit emperor''s children and if it has 5 pact points', 'lethal hits: melee and own unit emperor''s children and if it has 5 pact points', 'sustained hits 1: melee and own unit emperor''s children and if it has 5 pact points']
  Pledges to the Dark Prince (7 points): ['reroll hits of 1: own unit emperor''s children and if it has 7 pact points', 'reroll wounds of 1: own unit emperor''s children and if it has 7 pact points', 'lethal hits: melee and own unit emperor''s children and if it has 7 pact points', 'sustained hits 1: melee and own unit emperor''s children and if it has 7 pact points', 'critical hits 5+: own unit emperor''s children and if it has 7 pact points']
  Martial Perfection:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: ['reroll hits: melee']
  Unshakeable Opponents:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: [ignore hit modifiers, ignore wound modifiers]
  Protection of the Dark Prince:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: [feel no pain 6+, 'feel no pain 4+: mortal wounds']
  Armour of Abhorrence:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: [-1 ap taken]
pack:
  name: Coterie of the Conceited
  points: 3
  enhancements:
    Pledge of Unholy Fortune:
      points: 30
      for: emperor's children
      rules:
        Pledge of Unholy Fortune (Attack): ['change one hit or wound to 6: if used']
        Pledge of Unholy Fortune (Save): ['change one save to 6: if used']
    Pledge of Mortal Pain:
      points: 15
      for: emperor's children
      rules:
        Pledge of Mortal Pain: ['3 mortal wounds: ranged and within 12 and non-indirect and if the target fails its test']
    Pledge of Dark Glory: {points: 25, for: emperor's children}
    Pledge of Eternal Servitude:
      points: 25
      for: emperor's children
      rules:
        Pledge of Eternal Servitude:
          bearer: [gets back up on a passed test, gets back up with D6 wounds]
  digests: {Pledges to the Dark Prince: 86746c5637, Martial Perfection: 4dc92d8cfa, Unshakeable Opponents: 0dc78b0707, Unbound Arrogance: 8513efda48, Protection of the Dark Prince: 6b1b33437e, Embrace the Pain: b0853526cb, Armour of Abhorrence: 6394e9ca85, Pledge of Eternal Servitude: 590d7ced33, Pledge of Dark Glory: e373956c57, Pledge of Mortal Pain: a7616b81fd, Pledge of Unholy Fortune: 2c3232591a}
