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
    for: t'au empire
    unit: ['reroll attacks: ranged']
  Experimental Ammunition:
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['+1 strength: ranged']
  Experimental Ammunition (Hazardous):
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['+1 ap: ranged and if chosen', 'hazardous: ranged and if chosen']
  Threat Assessment Analyser (Sustained hits):
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['sustained hits 1: ranged']
  Threat Assessment Analyser (Lethal hits):
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['lethal hits: ranged']
  Threat Assessment Analyser (Both):
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['sustained hits 1: ranged', 'lethal hits: ranged', 'hazardous: ranged']
  Automated Repair Drones:
    source: stratagem
    cp: 1
    for: t'au empire and battlesuit
    unit: [regain D3+1 wounds]
  Neuroweb System Jammer:
    source: stratagem
    cp: 1
    for: t'au empire and crisis
    turn: opponents
    unit: [lone operative 18]
pack:
  name: Experimental Prototype Cadre
  enhancements:
    Supernova Launcher:
      points: 15
      for: t'au empire
      rules:
        Supernova Launcher:
          bearer: ['+3 strength: weapon airbursting fragmentation projector and non-weapon with spare', '+1 ap: weapon airbursting fragmentation projector and non-weapon with spare', '+1 damage: weapon airbursting fragmentation projector and non-weapon with spare']
    Thermoneutronic Projector:
      points: 20
      for: t'au empire
      rules:
        Thermoneutronic Projector:
          bearer: ['+2 strength: weapon t''au flamer and non-weapon with spare', '+1 ap: weapon t''au flamer and non-weapon with spare', '+1 damage: weapon t''au flamer and non-weapon with spare']
    Plasma Accelerator Rifle:
      points: 10
      for: t'au empire
      rules:
        Plasma Accelerator Rifle:
          bearer: ['+2 strength: weapon plasma rifle and non-weapon with spare', '+1 attacks: weapon plasma rifle and non-weapon with spare', '+1 ap: weapon plasma rifle and non-weapon with spare', '+1 damage: weapon plasma rifle and non-weapon with spare']
    Fusion Blades:
      points: 25
      for: t'au empire
      rules:
        Fusion Blades:
          bearer: ['+1 attacks: weapon fusion blaster and non-weapon with spare', '+3 strength: weapon fusion blaster and non-weapon with spare', 'melta 4: weapon fusion blaster and non-weapon with spare']
  digests: {Superior Craftsmanship: 16330c43e4, Reactive Impact Dampeners: 9e43d13a85, Experimental Weaponry: c4ae68db09, Automated Repair Drones: c1296f35c3, Experimental Ammunition: 2f24b3c56b, Threat Assessment Analyser: 68a5200927, Neuroweb System Jammer: a3a0b63e6a, Supernova Launcher: 9496770d2b, Thermoneutronic Projector: 3ee300c2e7, Plasma Accelerator Rifle: 37b2bd8564, Fusion Blades: d3eab9ae4b}
