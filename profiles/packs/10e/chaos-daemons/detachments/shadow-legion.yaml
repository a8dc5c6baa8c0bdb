# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  First Prince of Chaos: []
  Encroaching Darkness:
    source: stratagem
    cp: 1
    for: chaos
    unit: ['ignores cover: ranged']
  Shade Path:
    source: stratagem
    cp: 2
    for: shadow legion
    enemy: [-2 to charge]
  Spiteful Demise:
    source: stratagem
    cp: 1
    for: chaos
    unit: ['D3 mortal wounds on 4-5 or 3 on 6: non-own unit slaanesh', 'D3 mortal wounds on 2-3 or 3 on 4+: own unit slaanesh']
  Channelled Wrath:
    source: stratagem
    cp: 1
    for: chaos
    unit: ['lance: melee', '+1 ap: melee and own unit khorne']
pack:
  name: Shadow Legion
  enhancements:
    Leaping Shadows: {points: 25, for: shadow legion}
    Mantle of Gloom: {points: 20, for: shadow legion}
    Fade to Darkness: {points: 30, for: shadow legion}
    Malice Made Manifest:
      points: 25
      for: shadow legion
      rules:
        Malice Made Manifest:
          for: chaos
          unit: ['D3 mortal wounds on 2-5 or 3 on 6: melee and if used']
  digests: {First Prince of Chaos: c09ca4e150, Death Denied: c45968f0bf, Encroaching Darkness: 6ee6ebd380, Shade Path: 678fad12b4, Spiteful Demise: ee01c3934f, Channelled Wrath: 700ba975f7, Binding Shadow: 435ee8c627, Leaping Shadows: f29c6f6dec, Mantle of Gloom: 90c817eadd, Fade to Darkness: 64eadbae55, Malice Made Manifest: c4ac1479a5}
