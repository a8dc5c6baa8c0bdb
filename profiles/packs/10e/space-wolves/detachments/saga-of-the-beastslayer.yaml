# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Legendary Slayers: ['lethal hits: own adeptus astartes and character/monster/vehicle', 'lethal hits: own adeptus astartes and non-character/monster/vehicle and if the saga is completed']
  Unbridled Ferocity:
    source: stratagem
    cp: 1
    for: space wolves
    unit: ['+1 to wound: melee']
  Pinning Fire:
    source: stratagem
    cp: 1
    for: adeptus astartes
    enemy: ['-2 to charge: own unit character/own unit monster/own unit vehicle']
pack:
  name: Saga of the Beastslayer
  enhancements:
    Wolf-touched: {points: 15, for: space wolves, can_lead: [Wulfen with Storm Shields, Wulfen]}
    Hunter’s Guile: {points: 20, for: adeptus astartes}
    Elder’s Guidance:
      points: 20
      for: space wolves
      rules:
        Elder’s Guidance:
          leading: ['+1 ap: melee and own unit blood claws and if used']
    Helm of the Beastslayer:
      points: 15
      for: adeptus astartes
      rules:
        Helm of the Beastslayer: ['-1 ap taken: character/monster/vehicle']
  digests: {Legendary Slayers: 301f60a1d6, Unbridled Ferocity: 58881ccc47, Shock Cavalry: 110db4989a, Pinning Fire: 6195d0055c, Thunderous Pursuit: f06bd7c935, Impetuosity: 8de4d29284, Coordinated Strike: 3592e4c98e, Wolf-touched: 8513ae8f8b, Hunter’s Guile: 4646603d73, Elder’s Guidance: f820307225, Helm of the Beastslayer: 583a8bd9c2}
