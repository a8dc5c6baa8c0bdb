# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  First Prince of Chaos: ['stealth: own unit tzeentch', '-1 to be hit: melee and own unit tzeentch', '-1 to be wounded: stronger and own unit nurgle', 'assault: ranged and own unit khorne']
  First Prince of Chaos (Lethal hits): ['lethal hits: non-own unit khorne/own unit nurgle/own unit slaanesh/own unit tzeentch and if chosen', 'suffers D3 mortal wounds on a failed test: non-own unit khorne/own unit nurgle/own unit slaanesh/own unit tzeentch/own unit be''lakor and if chosen']
  First Prince of Chaos (Sustained hits 1): ['sustained hits 1: non-own unit khorne/own unit nurgle/own unit slaanesh/own unit tzeentch and if chosen', 'suffers D3 mortal wounds on a failed test: non-own unit khorne/own unit nurgle/own unit slaanesh/own unit tzeentch/own unit be''lakor and if chosen']
  Encroaching Darkness:
    source: stratagem
    cp: 1
    for: chaos
    unit: ['ignores cover: ranged and if it has just arrived']
  Spiteful Demise:
    source: stratagem
    cp: 1
    for: chaos
    unit: ['D3 mortal wounds on 4-5 or 3 on 6 when slain: non-own unit slaanesh and non-own models 2+', 'D3 mortal wounds on 2-3 or 3 on 4+ when slain: own unit slaanesh and non-own models 2+']
  Shade Path:
    source: stratagem
    cp: 2
    for: chaos
    turn: opponents
    enemy: [-1 to charge]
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
  points: 2
  enhancements:
    Malice Made Manifest:
      points: 25
      for: shadow legion
      rules:
        Malice Made Manifest: ['D3 mortal wounds on 2-5 or 3 on 6: melee']
    Leaping Shadows: {points: 25, for: shadow legion}
    Mantle of Gloom: {points: 20, for: shadow legion}
    Fade to Darkness: {points: 30, for: shadow legion}
  digests: {First Prince of Chaos: 59052a5be8, Death Denied: c45968f0bf, Encroaching Darkness: 6ee6ebd380, Shade Path: 73443dad71, Spiteful Demise: ee01c3934f, Channelled Wrath: 700ba975f7, Binding Shadow: 435ee8c627, Leaping Shadows: f29c6f6dec, Mantle of Gloom: 90c817eadd, Fade to Darkness: 64eadbae55, Malice Made Manifest: c4ac1479a5}
