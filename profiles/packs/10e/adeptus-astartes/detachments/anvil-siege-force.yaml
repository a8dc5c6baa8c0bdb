# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Shield of the Imperium: ['heavy: ranged and own adeptus astartes', '+1 to wound: ranged and stationary and weapon with heavy and own adeptus astartes']
  Battle Drill Recall:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['sustained hits 1: ranged', 'successful hits critical on 5+: ranged and stationary']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  No Threat Too Great:
    source: stratagem
    cp: 2
    for: adeptus astartes
    unit: ['reroll wounds: ranged and monster/vehicle']
pack:
  name: Anvil Siege Force
  enhancements:
    Indomitable Fury:
      points: 20
      for: gravis
      rules:
        Indomitable Fury:
          bearer: [gets back up on 2+]
    Fleet Commander:
      points: 15
      for: captain
      rules:
        Fleet Commander: ['D3 mortal wounds on 3+: ranged and if the line crosses the target']
    Stoic Defender:
      points: 15
      for: adeptus astartes
      rules:
        Stoic Defender:
          leading: ['feel no pain 6+: if it holds an objective']
    Architect of War:
      points: 25
      for: adeptus astartes
      rules:
        Architect of War:
          leading: ['ignores cover: ranged']
  digests: {Shield of the Imperium: 1f1f7c14c6, Battle Drill Recall: 84cc2f48b9, Armour of Contempt: c866efd126, No Threat Too Great: db181ab82c, Rigid Discipline: dd01107d44, Not One Backwards Step: 500b983c7b, Hail of Vengeance: 45aa379a2d, Indomitable Fury: 5d93f595fb, Fleet Commander: 1b2a21bf41, Stoic Defender: 135e89d24a, Architect of War: 253595b2b5}
