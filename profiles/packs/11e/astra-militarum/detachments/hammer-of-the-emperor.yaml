# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Furious Cannonade:
    source: stratagem
    cp: 1
    for: squadron
    unit: ['+1 ap: ranged and within 12']
  Ablative Plating:
    source: stratagem
    cp: 2
    for: astra militarum and vehicle
    turn: opponents
    unit: ['-1 damage taken: ranged and allocated']
  Final Hour:
    source: stratagem
    cp: 1
    for: squadron and non-officer
    unit: ['hazardous: ranged and own below half and non-weapon with one shot', 'ignore hit modifiers: ranged and own below half']
  Blazing Advance:
    source: stratagem
    cp: 1
    for: squadron
    unit: ['assault: ranged']
pack:
  name: Hammer of the Emperor
  points: 2
  enhancements:
    Indomitable Steed:
      points: 15
      for: vehicle and officer
      rules:
        Indomitable Steed:
          bearer: [feel no pain 6+]
    Veteran Crew:
      points: 20
      for: vehicle and officer
      rules:
        Veteran Crew: ['reroll hits of 1: ranged']
    Calm Under Fire: {points: 15, for: vehicle and officer}
    Regimental Banner: {points: 20, for: vehicle and officer}
  digests: {Iron Tread: df01255077, Blazing Advance: c55a648db7, Furious Cannonade: faf90c527c, Final Hour: 27306fd8ef, Tactical Withdrawal: 07f6440678, Crash Through: a4b654582e, Ablative Plating: 72a519580f, Calm Under Fire: 6452b8996c, Indomitable Steed: 7aa44eab86, Regimental Banner: 9e0b589a71, Veteran Crew: 1d8c907916}
