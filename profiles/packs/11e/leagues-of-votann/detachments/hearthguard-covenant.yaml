# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Avatars of the Ancestors: ['reroll wounds of 1: ranged and own unit kâhl/own unit einhyr champion/own unit einhyr hearthguard/own unit ûthar the destined and within 9']
  Fury of the Hearth:
    source: stratagem
    cp: 1
    for: einhyr hearthguard
    unit: ['+1 strength: ranged']
  Fury of the Hearth (Yield points are spent):
    source: stratagem
    cp: 1
    for: einhyr hearthguard
    unit: ['sustained hits 1: ranged and if yield points are spent']
  Brëkkeknots:
    source: stratagem
    cp: 1
    for: einhyr hearthguard
    unit: [invulnerable 4+]
pack:
  name: Hearthguard Covenant
  points: 1
  tags: [hearthband]
  enhancements:
    Ironskein:
      points: 10
      for: kâhl
      rules:
        Ironskein:
          bearer: [+2 wounds]
    High Kâhl:
      points: 30
      for: kâhl
      rules:
        High Kâhl: [fight on death 4+]
  digests: {Avatars of the Ancestors: 4ff4f57545, Fury of the Hearth: baa7787bc6, Materialisation Matrices: d524ad3d31, Brëkkeknots: 19648336b9, Ironskein: 0cfd40a983, High Kâhl: ef630bf91c}
