# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  The Hammer Falls: ['reroll charge: own unit adeptus custodes and own unit terminator and if it has just arrived']
  Hardened Resolve:
    source: stratagem
    cp: 1
    for: adeptus custodes and terminator
    unit: [+1 toughness]
  Electroexorcist Saturation:
    source: stratagem
    cp: 1
    for: adeptus custodes and terminator
    unit: ['attacks D3+3: ranged and weapon balistus grenade launcher']
pack:
  name: Tharanatoi Hammerblow
  points: 1
  tags: [lions]
  enhancements:
    Mnemo-locked Shrine Cipher: {points: 25, for: adeptus custodes and terminator}
    Efficient Aggression: {points: 25, for: adeptus custodes and terminator}
  digests: {The Hammer Falls: 36baa36208, unleash the lions: 8bfba400a3, Hardened Resolve: 77facc7e75, Electroexorcist Saturation: 57d91b8bc6, Mnemo-locked Shrine Cipher: '7676552182', Efficient Aggression: 98abf3de8d}
