# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Legendary Slayers: ['lethal hits: own unit blood claws/own unit thunderwolf cavalry/own unit wulfen and character/monster/vehicle']
  Unbridled Ferocity:
    source: stratagem
    cp: 1
    for: blood claws/thunderwolf cavalry/wulfen
    unit: ['lance: melee']
pack:
  name: Saga of the Beastslayer
  points: 1
  enhancements:
    Wolf-touched: {points: 15, for: adeptus astartes, can_lead: [Wulfen, Wulfen with Storm Shields]}
    Hunter’s Guile: {points: 20, for: adeptus astartes}
