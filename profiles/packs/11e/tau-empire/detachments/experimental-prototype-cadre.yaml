# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Superior Craftsmanship: ['+6 range: ranged and own unit battlesuit and own unit character']
  Experimental Ammunition:
    source: stratagem
    cp: 1
    for: battlesuit and character
    unit: ['+1 strength: ranged']
  Experimental Ammunition (Hazardous):
    source: stratagem
    cp: 1
    for: battlesuit and character
    unit: ['+1 ap: ranged and if chosen', 'hazardous: ranged and if chosen']
pack:
  name: Experimental Prototype Cadre
  points: 1
  tags: [battlesuit]
  enhancements:
    Thermoneutronic Projector:
      points: 15
      for: battlesuit
      rules:
        Thermoneutronic Projector:
          bearer: ['+2 strength: weapon t''au flamer and non-weapon with spare', '+1 ap: weapon t''au flamer and non-weapon with spare', '+1 damage: weapon t''au flamer and non-weapon with spare']
    Supernova Launcher:
      points: 15
      for: battlesuit
      rules:
        Supernova Launcher:
          bearer: ['+3 strength: weapon airbursting fragmentation projector and non-weapon with spare', '+1 ap: weapon airbursting fragmentation projector and non-weapon with spare', '+1 damage: weapon airbursting fragmentation projector and non-weapon with spare']
    Plasma Accelerator Rifle:
      points: 20
      for: battlesuit
      rules:
        Plasma Accelerator Rifle:
          bearer: ['+2 strength: weapon plasma rifle and non-weapon with spare', '+1 attacks: weapon plasma rifle and non-weapon with spare', '+1 ap: weapon plasma rifle and non-weapon with spare', '+1 damage: weapon plasma rifle and non-weapon with spare']
  digests: {Superior Craftsmanship: f6f2917d07, Experimental Ammunition: ed2791cd9c, Thermoneutronic Projector: 1abf91ecd3, Supernova Launcher: 49053b4972, Plasma Accelerator Rifle: 8dd2110fa1}
