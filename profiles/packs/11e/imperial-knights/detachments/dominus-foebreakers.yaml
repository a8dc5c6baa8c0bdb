# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Rain of Devastation: ['+1 to hit: own unit imperial knights and own unit dominus and if the target is in terrain']
  Foebreaker Firestorm:
    source: stratagem
    cp: 1
    for: imperial knights and dominus
    unit: ['loses blast: ranged and engaged and weapon with blast', '+1 attacks: ranged and engaged and weapon with blast']
pack:
  name: Dominus Foebreakers
  points: 1
  enhancements:
    Archeotech Autoloaders:
      points: 25
      for: imperial knights and dominus
      rules:
        Archeotech Autoloaders: [reroll attacks]
    Blessed Plate:
      points: 30
      for: imperial knights and dominus
      rules:
        Blessed Plate:
          bearer: [+1 toughness]
  digests: {Rain of Devastation: d3701eb4a4, Ground-shaking Strides: 0c8031e29c, Foebreaker Firestorm: b991a59611, Fire Shocked: 02b570abb0, Archeotech Autoloaders: 5eda132504, Blessed Plate: 5b78f4bb88}
