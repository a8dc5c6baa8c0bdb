# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Against All Odds: ['+1 to hit: own unit adeptus custodes and non-own vehicle and if no friend is near', '+1 to wound: own unit adeptus custodes and non-own vehicle and if no friend is near']
  Peerless Warrior:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: ['precision: melee']
  Defiant To The Last:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: [fight on death 4+, 'fight on death 2+: own character']
pack:
  name: Lions of the Emperor
  enhancements:
    Superior Creation:
      points: 25
      for: adeptus custodes and infantry
      rules:
        Superior Creation:
          bearer: [gets back up on 2+]
    Praesidius:
      points: 25
      for: adeptus custodes
      rules:
        Praesidius:
          bearer: [stealth, lone operative]
    Fierce Conqueror:
      points: 15
      for: shield captain
      rules:
        Fierce Conqueror (5 enemies):
          bearer: ['+2 attacks: melee and if five to nine enemy models are near']
        Fierce Conqueror (10 enemies):
          bearer: ['+4 attacks: melee and if ten to fourteen enemy models are near']
        Fierce Conqueror (15 enemies):
          bearer: ['+6 attacks: melee and if fifteen to nineteen enemy models are near']
    Admonimortis:
      points: 10
      for: shield captain
      rules:
        Admonimortis:
          bearer: ['+3 strength: melee', '+1 ap: melee', '+1 damage: melee']
  digests: {Against All Odds: e0b43658b8, Peerless Warrior: f07a62369c, Gilded Champion: b7e0deab7d, Defiant To The Last: 4f9b3d599a, Unleash The Lions: f5f4310da7, Manoeuvre and Fire: 35e5243f5a, Swift As The Eagle: abb3acb300, Superior Creation: 0f867e721f, Praesidius: 591682b5a3, Fierce Conqueror: c617e60248, Admonimortis: 4e8d565ee1}
