# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
weapons:
  Imperium's Sword: {range: melee, A: 6, WS: 2+, S: 7, AP: -3, D: 3}
rules:
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Duty in Death:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [fight on death 4+, 'fight on death 3+: own unit roboute guilliman/own unit marneus calgar/own unit logan grimnar/own unit commander dante/own unit death company']
  Duty in Death (Assault doctrine):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['fight on death 3+: if the assault doctrine is on']
  Gene-wrought Might:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lance: melee', '+1 ap: melee and own unit roboute guilliman/own unit marneus calgar/own unit logan grimnar/own unit commander dante/own unit death company']
  Gene-wrought Might (Assault doctrine):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 ap: melee and non-own unit roboute guilliman/own unit marneus calgar/own unit logan grimnar/own unit commander dante/own unit death company and if the assault doctrine is on']
pack:
  name: Assault Brethren
  points: 1
  tags: [doctrines]
  enhancements:
    Imperium's Sword: {points: 20, for: adeptus astartes, weapons: [Imperium's Sword]}
    Furious Assault:
      points: 10
      for: adeptus astartes and infantry
      upgrade: true
      up_to: 3
      rules:
        Furious Assault: ['sustained hits 1: melee and non-monster/vehicle']
