# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Internal Rivalries: ['reroll wounds: own unit emperor''s children and own unit character and if it is the favoured unit', 'ignore charge modifiers: own unit emperor''s children and own unit character']
  Refusal to be Outdone:
    source: stratagem
    cp: 1
    for: emperor's children and character
    unit: ['reroll charge: target engaged']
  Beautiful Death:
    source: stratagem
    cp: 1
    for: emperor's children and character
    unit: [fight on death 4+]
  Beautiful Death (Favoured Champions):
    source: stratagem
    cp: 1
    for: emperor's children and character
    unit: ['fight on death 3+: if it is the favoured unit']
  Heightened Jealousy:
    source: stratagem
    cp: 1
    for: emperor's children and character
    friendly: ['+1 strength: own unit emperor''s children and own unit character and if it is not the favoured unit']
  Devoted Duellists:
    source: stratagem
    cp: 1
    for: emperor's children and character
    unit: ['sustained hits 1: melee and if the target is marked']
pack:
  name: Slaanesh's Chosen
  points: 2
  enhancements:
    Eager to Prove:
      points: 15
      for: emperor's children
      rules:
        Eager to Prove: [reroll charge]
    Slayer of Champions:
      points: 15
      for: emperor's children
      rules:
        Slayer of Champions:
          bearer: ['precision: melee', '+1 strength: melee and character', '+1 ap: melee and character']
    Repulsed by Weakness: {points: 25, for: emperor's children}
    Proud and Vainglorious: {points: 20, for: emperor's children}
  digests: {Internal Rivalries: fa4a82e14d, Devoted Duellists: a08db636b2, Heightened Jealousy: 978f5eb323, Refusal to be Outdone: 1a8c61e387, Diabolic Majesty: 0164067bc6, Beautiful Death: a7c8a37f1b, Vengeful Surge: 88bca2e07b, Eager to Prove: e0ee090e6a, Repulsed by Weakness: 9ff0e7c85d, Proud and Vainglorious: 65cd2bdedc, Slayer of Champions: 52d940e0e2}
