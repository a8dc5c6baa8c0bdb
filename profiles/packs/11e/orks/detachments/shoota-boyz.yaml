# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Dakka! Dakka! Dakka!: ['assault: ranged and own unit orks and own unit infantry', '+3 range: ranged and own unit orks and own unit infantry and own unit riled up', '+3 range: ranged and own unit orks and own unit infantry and non-own unit riled up and if it is riled up']
  Never Enough Dakka:
    source: stratagem
    cp: 1
    for: orks and infantry
    unit: ['sustained hits 1: ranged']
  Kustom Dakka:
    source: stratagem
    cp: 1
    for: orks and infantry
    unit: ['+1 to wound: ranged and non-monster/vehicle']
  Glowin' Dakka:
    source: stratagem
    cp: 1
    for: orks and infantry
    unit: ['+1 ap: ranged and within 9']
pack:
  name: Shoota Boyz
  points: 1
  enhancements:
    Targetin' Squigs:
      points: 20
      for: big mek/bigboss/warboss
      rules:
        Targetin' Squigs: ['+3 range: ranged and non-weapon with torrent']
    Supa-glowy Fing:
      points: 25
      for: orks and infantry and non-weirdboy
      rules:
        Supa-glowy Fing: []
