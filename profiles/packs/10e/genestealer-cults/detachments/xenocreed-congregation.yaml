# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Unquestioning Fanaticism: ['reroll charge: led and own unit acolyte hybrids/own unit hybrid metamorphs/own unit neophyte hybrids', 'feel no pain 3+: led and own magus/own primus/own acolyte iconward and own unit acolyte hybrids/own unit hybrid metamorphs/own unit neophyte hybrids']
  Frenzied Devotion:
    source: stratagem
    cp: 1
    for: acolyte hybrids/hybrid metamorphs/neophyte hybrids
    unit: ['+1 attacks: melee and non-own character', '+1 skill: melee and non-own character', 'hazardous: melee and non-own character']
  Vengeance for the Martyr!:
    source: stratagem
    cp: 1
    for: genestealer cults and character
    friendly: ['reroll hits of 1: own acolyte hybrids/own hybrid metamorphs/own neophyte hybrids and if the target is marked and destroyed a friendly model']
  Vengeance for the Martyr! (A leader of the cult):
    source: stratagem
    cp: 1
    for: genestealer cults and character
    friendly: ['reroll hits: own acolyte hybrids/own hybrid metamorphs/own neophyte hybrids and if the target slew a magus or primus or iconward']
  Tireless Fervour:
    source: stratagem
    cp: 1
    for: acolyte hybrids/hybrid metamorphs/neophyte hybrids
    unit: ['reroll charge: if the target is in combat with a character']
  Transcendent Celerity:
    source: stratagem
    cp: 1
    for: acolyte hybrids/hybrid metamorphs/neophyte hybrids
    unit: ['assault: ranged']
pack:
  name: Xenocreed Congregation
  enhancements:
    Gene-sire’s Reliquant: {points: 5, for: magus/primus/acolyte iconward}
    Denunciator of Tyrants:
      points: 25
      for: magus/primus/acolyte iconward
      rules:
        Denunciator of Tyrants: ['+1 to hit: character', '+1 to wound: character']
    Deeds that Speak to the Masses: {points: 25, for: magus/primus/acolyte iconward}
    Incendiary Inspiration: {points: 15, for: magus/primus/acolyte iconward}
  digests: {Unquestioning Fanaticism: 3569fcba0c, Frenzied Devotion: fa6a5c320e, Vengeance for the Martyr!: 3308fe1835, Tireless Fervour: f50dcdf7da, Transcendent Celerity: 816378482a, The Path of Anguish: da7b265136, The Downtrodden Rise: 435329af80, Gene-sire’s Reliquant: 30fcfc0eb1, Denunciator of Tyrants: fb46790243, Deeds that Speak to the Masses: fc01f1171c, Incendiary Inspiration: 91cc9f8a73}
