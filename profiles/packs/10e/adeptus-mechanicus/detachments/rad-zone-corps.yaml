# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Rad-Bombardment (Standing firm): ['D3 mortal wounds on 3+: if the target stands firm in its zone']
  Rad-Bombardment (Taking cover): ['D3 mortal wounds on 5+: if the target takes cover in its zone']
  Rad-Bombardment (Fallout): ['1 mortal wound on 3+: if the target is in its zone after round one']
  Pre-calibrated Purge Solution:
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    unit: ['reroll hits: ranged and if the target is in its own zone']
  Baleful Halo:
    source: stratagem
    cp: 2
    for: adeptus mechanicus and non-vehicle
    unit: ['-1 to be wounded: melee']
  Bulwark Imperative:
    source: stratagem
    cp: 2
    for: skitarii
    turn: opponents
    unit: ['invulnerable 4+: ranged']
  Extinction Order:
    source: stratagem
    cp: 1
    for: tech priest
    unit: ['1 mortal wound on 4+: if the target is on the chosen objective']
  Lethal Dosage:
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    unit: ['lethal hits: ranged']
pack:
  name: Rad-Zone Corps
  enhancements:
    Radial Suffusion: {points: 25, for: adeptus mechanicus}
    Malphonic Susurrus:
      points: 20
      for: adeptus mechanicus
      rules:
        Malphonic Susurrus:
          leading: [stealth]
    Peerless Eradicator:
      points: 20
      for: adeptus mechanicus
      rules:
        Peerless Eradicator:
          leading: ['sustained hits 1: ranged']
    Autoclavic Denunciation:
      points: 15
      for: adeptus mechanicus
      rules:
        Autoclavic Denunciation:
          bearer: ['anti-infantry 2+: ranged', 'anti-monster 4+: ranged']
  digests: {Rad-Bombardment: d8ee8f7e07, Aggressor Imperative: 0198bfbf80, Pre-calibrated Purge Solution: 34882fdb16, Baleful Halo: 2d5cf87db9, Bulwark Imperative: 2436e9b898, Extinction Order: 63ac49cef6, Lethal Dosage: 3cd297a5c7, Radial Suffusion: c8f34847ef, Malphonic Susurrus: 4d7fe97e3e, Peerless Eradicator: 03515c0600, Autoclavic Denunciation: b391279b42}
