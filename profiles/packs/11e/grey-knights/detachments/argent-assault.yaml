# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Dauntless Champions: ['+1 to wound: melee and weaker and own unit paladin squad']
  Truesilver Aegis:
    source: stratagem
    cp: 1
    for: paladin squad
    unit: ['feel no pain 4+: mortal wounds']
  A Threat Ended:
    source: stratagem
    cp: 1
    for: paladin squad
    unit: ['precision: melee']
  Aura of Vengeance:
    source: stratagem
    cp: 1
    for: paladin squad
    enemy: ['hazardous: melee']
pack:
  name: Argent Assault
  points: 1
  enhancements:
    Psychic Celerity:
      points: 15
      for: terminator
      rules:
        Psychic Celerity: [+1 to charge]
    Vigilance of Titan: {points: 20, for: terminator}
  digests: {Dauntless Champions: 4006d367f7, Truesilver Aegis: 3c33068d5b, A Threat Ended: d765d7f786, Aura of Vengeance: fc707995e6, Psychic Celerity: ab7a9392ed, Vigilance of Titan: 436d3a4957}
