# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Brazen Contempt:
    source: stratagem
    cp: 1
    for: world eaters
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
  Brazen Contempt (Vessel of Wrath):
    source: stratagem
    cp: 1
    for: world eaters
    turn: opponents
    unit: ['-1 to be wounded: ranged and non-stronger and if it is a vessel of wrath']
  Aspire to Infamy:
    source: stratagem
    cp: 1
    for: khorne berzerkers/jakhals
    unit: ['+1 strength: melee and non-own character and own unit character', '+1 strength: melee and non-own character and non-own unit character and if a character is near', '+1 ap: melee and non-own character and own unit character', '+1 ap: melee and non-own character and non-own unit character and if a character is near']
  Overshadowed by None:
    source: stratagem
    cp: 1
    for: world eaters and infantry/mounted/daemon prince
    unit: ['reroll wounds: melee and monster/vehicle']
pack:
  name: Vessels of Wrath
  enhancements:
    Archslaughterer:
      points: 25
      for: world eaters
      rules:
        Archslaughterer:
          bearer: ['+1 ap: melee', '+1 damage: melee and if it is a vessel of wrath']
    Vox-Diabolus: {points: 20, for: world eaters}
    Avenger’s Crown:
      points: 15
      for: world eaters
      rules:
        Avenger’s Crown:
          bearer: [fight on death 2+]
    Gateways to Glory: {points: 10, for: world eaters and daemon prince/mounted}
  digests: {Wrath of Khorne: c5fba7ed34, Brazen Contempt: bc191bb4cc, Aspire to Infamy: de10daaa79, Overshadowed by None: dc48785622, Punish the Craven: 39fa9a9e25, Meet Force With Force: db4accce3c, Gory Dedication: 5fcc1a292c, Archslaughterer: da91cd57be, Vox-Diabolus: cb36c5542f, Avenger’s Crown: 18ec74704c, Gateways to Glory: be9ad62a31}
