# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Assemblage of Might: ['+1 to wound: own unit adeptus custodes and own unit character and if the target is marked']
  Slayer of Champions:
    source: stratagem
    cp: 1
    for: adeptus custodes and character
    friendly: ['+1 to wound: own adeptus custodes and own character and if the target is marked and it has destroyed a unit']
  The Emperor's Auspice:
    source: stratagem
    cp: 1
    for: adeptus custodes and character
    unit: ['feel no pain 4+: own character']
  Earning of a Name:
    source: stratagem
    cp: 1
    for: adeptus custodes and character
    unit: ['reroll hits: melee and own character and monster/vehicle', 'reroll wounds: melee and own character and monster/vehicle']
  Vigil Unending:
    source: stratagem
    cp: 2
    for: adeptus custodes and character
    unit: ['fight on death: own character']
pack:
  name: Auric Champions
  enhancements:
    Blade Imperator:
      points: 25
      for: adeptus custodes
      rules:
        Blade Imperator: ['D3 mortal wounds on 4+: melee and charged']
    Inspirational Exemplar: {points: 10, for: adeptus custodes}
    Veiled Blade:
      points: 25
      for: adeptus custodes
      rules:
        Veiled Blade:
          bearer: ['+2 attacks: melee']
    Martial Philosopher: {points: 30, for: adeptus custodes}
  digests: {Assemblage of Might: ae02c590af, Slayer of Champions: f405c97a79, The Emperor’s Auspice: c1164c41c7, Earning of a Name: 63cc31616b, Shoulder the Mantle: fa37168870, Superhuman Reserves: 292a723133, Vigil Unending: 515330dc8c, Blade Imperator: 57acdd8050, Inspirational Exemplar: 2c8474d95c, Veiled Blade: b5c643dd5c, Martial Philosopher: 800a1960b9}
