# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Heroes' Fall:
    source: stratagem
    cp: 1
pack:
  name: Ghosts of the Webway
  points: 2
  tags: [acrobatic]
  enhancements:
    Cegorach's Coil:
      points: 25
      for: troupe master
      rules:
        Cegorach's Coil: ['1 mortal wound on 4+ per model up to 6: melee and charged and if used']
    Murder's Jest:
      points: 20
      for: death jester
      rules:
        Murder's Jest:
          bearer: ['successful hits critical on 2+: enemy below half']
    Mask of Secrets: {points: 15, for: harlequins}
    Mistweave: {points: 15, for: shadowseer}
