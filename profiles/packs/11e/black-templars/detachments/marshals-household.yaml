# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Faith-fuelled Resolve: ['+1 attacks: melee and own unit sword brethren squad and if it is on an objective']
  Slayers of Abominations:
    source: stratagem
    cp: 1
    for: sword brethren squad
    unit: ['+2 strength: melee and monster/vehicle']
  Blade of Detestation:
    source: stratagem
    cp: 1
    for: sword brethren squad
    unit: ['1 mortal wound on 4+ per model up to 6: melee and charged']
pack:
  name: Marshal's Household
  points: 1
  enhancements:
    Fervent Exemplars:
      points: 10
      for: sword brethren squad
      upgrade: true
      up_to: 3
      rules:
        Fervent Exemplars: [+1 to charge]
    Inheritors of Sigismund:
      points: 15
      for: sword brethren squad
      upgrade: true
      up_to: 3
      rules:
        Inheritors of Sigismund: [fights first]
