# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Duty in Death:
    source: stratagem
    cp: 1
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
  enhancements:
    Imperium's Sword:
      rules:
        Imperium's Sword: []
    Furious Assault:
      for: adeptus astartes and infantry
      rules:
        Furious Assault: ['sustained hits 1: melee and non-monster/vehicle']
