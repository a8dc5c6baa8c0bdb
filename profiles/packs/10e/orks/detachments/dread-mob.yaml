# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Try Dat Button! (Rolled sustained hits):
    for: mek/walker/grots and mek/walker/vehicle
    unit: ['sustained hits 1: if rolled']
  Try Dat Button! (Rolled lethal hits):
    for: mek/walker/grots and mek/walker/vehicle
    unit: ['lethal hits: if rolled']
  Try Dat Button! (Rolled AP):
    for: mek/walker/grots and mek/walker/vehicle
    unit: ['+2 ap: critical wound and if rolled']
  Try Dat Button! (Chosen sustained hits):
    for: mek/walker/grots and mek/walker/vehicle
    unit: ['sustained hits 1: if chosen', 'hazardous: if chosen']
  Try Dat Button! (Chosen lethal hits):
    for: mek/walker/grots and mek/walker/vehicle
    unit: ['lethal hits: if chosen', 'hazardous: if chosen']
  Try Dat Button! (Chosen AP):
    for: mek/walker/grots and mek/walker/vehicle
    unit: ['+2 ap: critical wound and if chosen', 'hazardous: if chosen']
  Klankin’ Klaws:
    source: stratagem
    cp: 1
    for: orks and walker
    unit: ['+2 strength: melee']
  Klankin’ Klaws (Pushed):
    source: stratagem
    cp: 1
    for: orks and walker
    unit: ['+1 damage: melee and if chosen', 'hazardous: melee and if chosen']
  Bigger Shells For Bigger Gitz:
    source: stratagem
    cp: 1
    for: mek/walker/grots and mek/walker/vehicle
    unit: ['+1 to wound: ranged and monster/vehicle']
  Bigger Shells For Bigger Gitz (Pushed):
    source: stratagem
    cp: 1
    for: mek/walker/grots and mek/walker/vehicle
    unit: ['+1 damage: ranged and monster/vehicle and if chosen', 'hazardous: ranged and if chosen']
  Dakka! Dakka! Dakka!:
    source: stratagem
    cp: 1
    for: walker/grots and walker/vehicle
    unit: ['reroll hits of 1: ranged']
  Dakka! Dakka! Dakka! (Pushed):
    source: stratagem
    cp: 1
    for: walker/grots and walker/vehicle
    unit: ['reroll hits: ranged and if chosen', 'hazardous: ranged and if chosen']
  Extra Gubbinz:
    source: stratagem
    cp: 1
    for: walker/grots and walker/vehicle and non-titanic
    turn: opponents
    unit: ['-1 damage taken: ranged and allocated']
  Superfuelled Boiler:
    source: stratagem
    cp: 1
    for: orks and walker
    unit: ['assault: ranged']
  Conniving Runts:
    source: stratagem
    cp: 1
    for: gretchin
    turn: opponents
    unit: ['D3+1 mortal wounds on 4+: within 9']
pack:
  name: Dread Mob
  enhancements:
    Smoky Gubbinz:
      points: 15
      for: mek
      rules:
        Smoky Gubbinz: [stealth]
    Supa-glowy Fing:
      points: 20
      for: mek
      rules:
        Supa-glowy Fing (Rolls 3-4): ['D3 mortal wounds: within 18 and if it rolls 3-4']
        Supa-glowy Fing (Rolls 5-6):
          enemy: ['-1 to hit: if it rolls 5-6']
    Press It Fasta!:
      points: 35
      for: mek
      rules:
        Press It Fasta!: [one more mode of try dat button!]
    Gitfinder Gogglez:
      points: 10
      for: mek
      rules:
        Gitfinder Gogglez: ['ignores cover: ranged']
  digests: {Try Dat Button!: 001338e090, Klankin’ Klaws: dea159a303, Bigger Shells For Bigger Gitz: f58836e418, Dakka! Dakka! Dakka!: bfd7e27e9e, Extra Gubbinz: 6dba0bb502, Superfuelled Boiler: 322607b6dd, Conniving Runts: ccc8b7c4a8, Smoky Gubbinz: 4962422ee5, Supa-glowy Fing: d47af7a770, Press It Fasta!: 2abe128eaf, Gitfinder Gogglez: cea07b23f9}
