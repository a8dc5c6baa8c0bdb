# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Invocations of Ancient Fury: ['+1 strength: own unit adeptus astartes and weapon plasma pistol/weapon plasma gun/weapon plasma cannon/weapon plasma incinerator/weapon plasma exterminators/weapon plasma talon/weapon plasma storm battery/weapon macro plasma incinerator/weapon heavy plasma cannon/weapon twin heavy plasma cannon/weapon master-crafted plasma cannon/weapon plasma eradicator']
  No Sacrifice Too Great:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 strength: ranged and weapon with hazardous and weapon plasma pistol/weapon plasma gun/weapon plasma cannon/weapon plasma incinerator/weapon plasma exterminators/weapon plasma talon/weapon plasma storm battery/weapon macro plasma incinerator/weapon heavy plasma cannon/weapon twin heavy plasma cannon/weapon master-crafted plasma cannon/weapon plasma eradicator']
  Revelation of Guilt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 to hit: ranged and weapon plasma pistol/weapon plasma gun/weapon plasma cannon/weapon plasma incinerator/weapon plasma exterminators/weapon plasma talon/weapon plasma storm battery/weapon macro plasma incinerator/weapon heavy plasma cannon/weapon twin heavy plasma cannon/weapon master-crafted plasma cannon/weapon plasma eradicator']
pack:
  name: Dark Age Arsenal
  points: 1
  enhancements:
    Petition of Stability:
      points: 15
      for: adeptus astartes
      upgrade: true
      up_to: 3
      rules:
        Petition of Stability: ['+6 range: weapon plasma pistol/weapon plasma gun/weapon plasma cannon/weapon plasma incinerator/weapon plasma exterminators/weapon plasma talon/weapon plasma storm battery/weapon macro plasma incinerator/weapon heavy plasma cannon/weapon twin heavy plasma cannon/weapon master-crafted plasma cannon/weapon plasma eradicator']
    Entreaty of Perpetual Ardour:
      points: 15
      for: hellblaster squad
      upgrade: true
      up_to: 3
      rules:
        Entreaty of Perpetual Ardour: [overwatch hits 5+]
