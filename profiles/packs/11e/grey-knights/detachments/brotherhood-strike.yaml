# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Fury of Titan: ['reroll hits of 1: if it has just arrived', 'reroll wounds of 1: if it has just arrived']
  Purgation Pattern:
    source: stratagem
    cp: 1
    for: grey knights
    unit: ['sustained hits 1: ranged and if it has just arrived']
  Shining Veil:
    source: stratagem
    cp: 1
    for: grey knights
    turn: opponents
    unit: ['stealth: ranged']
  Truesilver Channelling:
    source: stratagem
    cp: 2
    for: grey knights and infantry
    unit: ['devastating wounds: melee and psychic']
pack:
  name: Brotherhood Strike
  points: 2
  enhancements:
    Banishing Wave:
      points: 20
      for: grey knights
      rules:
        Banishing Wave: ['1 psychic mortal wound on 2-5 or D3 on 6: within 12 and if it has just arrived']
    Purity of Purpose:
      points: 15
      for: grey knights
      rules:
        Purity of Purpose: ['reroll charge: if it has just arrived']
    Blinding Aura: {points: 10, for: grey knights}
    Tome of Forbidden Ways: {points: 25, for: grey knights}
  digests: {Fury of Titan: cdbe550ec0, Purgation Pattern: ca6c051f00, Shining Veil: 34038ddcdc, Combat Manifestation: 4d11eca7f2, Duty Unending: e6171f6021, Truesilver Channelling: 8c43e027d2, Expeditious Exit: ba6bb16699, Banishing Wave: 8ae1ed42be, Blinding Aura: 0290f940ca, Purity of Purpose: 1cebc1a304, Tome of Forbidden Ways: aabd3d2dab}
