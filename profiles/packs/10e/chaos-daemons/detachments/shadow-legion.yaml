# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  First Prince of Chaos: ['-1 to be hit: own unit tzeentch', '-1 to be wounded: stronger and own unit nurgle', 'assault: ranged and own unit khorne']
  First Prince of Chaos (Lethal hits): ['lethal hits: non-own unit khorne/own unit nurgle/own unit slaanesh/own unit tzeentch and if chosen', 'suffers D3 mortal wounds on a failed test: non-own unit khorne/own unit nurgle/own unit slaanesh/own unit tzeentch/own unit be''lakor and if chosen']
  First Prince of Chaos (Sustained hits 1): ['sustained hits 1: non-own unit khorne/own unit nurgle/own unit slaanesh/own unit tzeentch and if chosen', 'suffers D3 mortal wounds on a failed test: non-own unit khorne/own unit nurgle/own unit slaanesh/own unit tzeentch/own unit be''lakor and if chosen']
  Encroaching Darkness:
    source: stratagem
    cp: 1
    for: chaos
    unit: ['ignores cover: ranged and if it has just arrived']
  Shade Path:
    source: stratagem
    cp: 2
    for: chaos
    turn: opponents
    enemy: [-2 to charge]
  Spiteful Demise:
    source: stratagem
    cp: 1
    for: chaos
    unit: ['D3 mortal wounds on 4-5 or 3 on 6 when slain: non-own unit slaanesh and non-own models 2+', 'D3 mortal wounds on 2-3 or 3 on 4+ when slain: own unit slaanesh and non-own models 2+']
  Channelled Wrath:
    source: stratagem
    cp: 1
    for: chaos
    unit: ['lance: melee', '+1 ap: melee and own unit khorne']
  Death Denied:
    source: stratagem
    cp: 1
    for: chaos
    unit: [regain 3 wounds, 'revive 1 model: own unit tzeentch']
pack:
  name: Shadow Legion
  enhancements:
    Leaping Shadows: {points: 25, for: chaos}
    Mantle of Gloom: {points: 20, for: chaos}
    Fade to Darkness: {points: 30, for: chaos}
    Malice Made Manifest:
      points: 25
      for: chaos
      rules:
        Malice Made Manifest: ['D3 mortal wounds on 2-5 or 3 on 6: melee']
  digests: {First Prince of Chaos: c09ca4e150, Death Denied: c45968f0bf, Encroaching Darkness: 6ee6ebd380, Shade Path: 678fad12b4, Spiteful Demise: ee01c3934f, Channelled Wrath: 700ba975f7, Binding Shadow: 435ee8c627, Leaping Shadows: f29c6f6dec, Mantle of Gloom: 90c817eadd, Fade to Darkness: 64eadbae55, Malice Made Manifest: c4ac1479a5}
