# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Superior Craftsmanship: ['+6 range: ranged and own t''au empire']
  Reactive Impact Dampeners:
    source: stratagem
    cp: 1
    for: t'au empire and battlesuit
    unit: ['-1 to be wounded: stronger']
  Experimental Weaponry:
    source: stratagem
    cp: 1
  Experimental Ammunition:
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['+1 strength: ranged']
  Experimental Ammunition (+1 ap):
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['+1 ap: ranged', 'hazardous: ranged']
  Threat Assessment Analyser:
    source: stratagem
    cp: 1
pack:
  name: Experimental Prototype Cadre
  enhancements:
    Supernova Launcher:
      points: 15
      for: t'au empire
      rules:
        Supernova Launcher: []
    Thermoneutronic Projector:
      points: 20
      for: t'au empire
      rules:
        Thermoneutronic Projector: []
    Plasma Accelerator Rifle:
      points: 10
      for: t'au empire
      rules:
        Plasma Accelerator Rifle: []
    Fusion Blades:
      points: 25
      for: t'au empire
      rules:
        Fusion Blades: []
  digests: {Superior Craftsmanship: 16330c43e4, Reactive Impact Dampeners: 9e43d13a85, Experimental Weaponry: c4ae68db09, Automated Repair Drones: c1296f35c3, Experimental Ammunition: 2f24b3c56b, Threat Assessment Analyser: 68a5200927, Neuroweb System Jammer: a3a0b63e6a, Supernova Launcher: 9496770d2b, Thermoneutronic Projector: 3ee300c2e7, Plasma Accelerator Rifle: 37b2bd8564, Fusion Blades: d3eab9ae4b}
