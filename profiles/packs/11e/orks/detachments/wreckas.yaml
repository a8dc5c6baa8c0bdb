# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Wreckin' and Lootin': ['reroll hits of 1: ranged and non-overwatch and own unit breaka boyz/own unit flash gitz/own unit tankbustas and if either unit is on an objective']
  Drive-by Bustin':
    source: stratagem
    cp: 1
    for: orks and infantry
    unit: ['+1 to hit: ranged and non-overwatch and if it shoots from a firing deck']
pack:
  name: Wreckas
  points: 1
  enhancements:
    Supa-snazz Dakka:
      points: 25
      for: flash gitz
      upgrade: true
      up_to: 3
      rules:
        Supa-snazz Dakka: ['rapid fire 1: ranged and weapon snazzgun']
    Kaptin's Hat: {points: 25, for: big mek/warboss and infantry, can_lead: [Flash Gitz]}
