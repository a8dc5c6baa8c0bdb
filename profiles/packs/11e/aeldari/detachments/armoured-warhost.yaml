# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Skilled Crews: ['assault: ranged and own unit aeldari and own unit vehicle']
  Layered Wards:
    source: stratagem
    cp: 1
    for: aeldari and vehicle
    unit: ['feel no pain 5+: mortal wounds']
  Soulsight:
    source: stratagem
    cp: 1
    for: aeldari and vehicle
    unit: ['reroll one hit: ranged', 'reroll one wound: ranged', 'reroll one damage: ranged']
pack:
  name: Armoured Warhost
  points: 1
  enhancements:
    Guiding Presence:
      points: 25
      for: aeldari and psyker
      rules:
        Guiding Presence:
          friendly: ['+1 to hit: ranged and own unit aeldari and own unit vehicle']
    Spirit Stone of Raelyth:
      points: 20
      for: aeldari and psyker
      rules:
        Spirit Stone of Raelyth:
          bearer: ['lone operative: if a vehicle is within 3 inches']
          friendly: ['regain D3 wounds: own unit aeldari and own unit vehicle']
  digests: {Skilled Crews: f37075c586, Layered Wards: 9c46be105f, Soulsight: 66b86a6a49, Vectored Engines: 05fce04f26, Spirit Stone of Raelyth: ba0456c8e3, Guiding Presence: 8d250e935c}
