# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Storm of Fire:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['ignores cover: ranged', '+1 ap: ranged and own unit roboute guilliman/own unit marneus calgar/own unit logan grimnar']
  Storm of Fire (Devastator doctrine):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 ap: ranged and non-own unit roboute guilliman/own unit marneus calgar/own unit logan grimnar and if the devastator doctrine is on']
pack:
  name: Devastator Brethren
  points: 1
  tags: [doctrines]
  enhancements:
    Master-forged Firearms:
      points: 15
      for: adeptus astartes and infantry/mounted
      rules:
        Master-forged Firearms:
          bearer: ['+1 attacks: ranged and non-psychic', '+1 strength: ranged and non-psychic', '+1 ap: ranged and non-psychic', '+1 damage: ranged and non-psychic']
    Honour of Vigilance:
      points: 20
      for: adeptus astartes
      rules:
        Honour of Vigilance: ['lethal hits: ranged']
