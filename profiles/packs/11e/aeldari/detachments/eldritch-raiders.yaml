# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  No Prey too Big:
    source: stratagem
    cp: 1
    for: anhrathe/rangers/shroud runners
    unit: ['+1 to wound: ranged and weaker']
  Yriel's Example:
    source: stratagem
    cp: 1
    for: aeldari and infantry and non-wraith construct
    unit: ['feel no pain 5+: melee']
  Ruthless Killers:
    source: stratagem
    cp: 1
    for: corsair voidscarred
    unit: [+1 damage]
  Impeding Fire:
    source: stratagem
    cp: 1
    for: rangers/shroud runners/starfang
    turn: opponents
    enemy: ['-2 to charge: non-own unit titanic']
pack:
  name: Eldritch Raiders
  points: 2
  enhancements:
    Alacritous Assault:
      points: 20
      for: anhrathe
      rules:
        Alacritous Assault: ['lance: melee']
    Exotic Munitions:
      points: 15
      for: anhrathe
      rules:
        Exotic Munitions: ['anti-monster 5+: ranged', 'anti-vehicle 5+: ranged']
    Pirate Prince: {points: 15, for: prince yriel}
    Adrenal Infusions: {points: 20, for: anhrathe and infantry}
  digests: {Yriel’s Own: 34624265b0, Veterans of the Void: ad288499a9, No Prey too Big: 7b9ab71cbb, Yriel’s Example: a7a1fd6f1b, Raider’s Spoils: 59cbd2fae3, Ruthless Killers: a404b64816, Withdraw and Reinforce: e86aa8c32b, Impeding Fire: 58b1e6d8c1, Pirate Prince: 723db1f508, Alacritous Assault: 3bf26ce3e9, Exotic Munitions: 652c8fd1aa, Adrenal Infusions: a79aca6be8}
