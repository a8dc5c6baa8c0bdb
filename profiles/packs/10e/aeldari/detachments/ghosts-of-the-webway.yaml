# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Heroes' Fall:
    source: stratagem
    cp: 1
    for: harlequins
    unit: [fight on death 4+]
  Staged Death:
    source: stratagem
    cp: 1
    for: harlequins and character
    unit: ['gets back up: own character', 'gets back up with 2 wounds: own death jester/own shadowseer/own solitaire/own troupe master']
pack:
  name: Ghosts of the Webway
  enhancements:
    Cegorach’s Coil:
      points: 25
      for: troupe master
      rules:
        Cegorach's Coil: ['1 mortal wound on 4+ per model up to 6: melee and charged']
    Mask of Secrets: {points: 15, for: harlequins}
    Murder’s Jest:
      points: 20
      for: death jester
      rules:
        Murder's Jest:
          bearer: ['successful hits critical on 2+: enemy below half']
    Mistweave: {points: 15, for: shadowseer}
  digests: {Acrobatic Onslaught: a33d24a05e, Staged Death: e9dc1ee04b, Heroes’ Fall: 19f2f1dbc5, Mocking Flight: 72b7df4589, Tricksters’ Retort: cd0cb1308b, Bloody Dance: 056ed6fe84, Exit the Stage: 441aa4c66a, Cegorach’s Coil: e8c0b147cb, Mask of Secrets: 945c4b221b, Murder’s Jest: 832bb5f3b6, Mistweave: 2a5b006e9e}
