# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Purge and Sanctify: ['-1 to be wounded: stronger and own unit ancient and if it is on an objective']
  Litanies of Purgation:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 ap: melee and if either unit is on an objective']
  Spoor of the Unholy:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['ignores cover: ranged', ignore hit modifiers]
  Reclaim Our Honour!:
    source: stratagem
    cp: 1
    for: adeptus astartes
    friendly: ['+1 to hit: own adeptus astartes and if the target is marked and destroyed a friendly model']
  Recitation of the Revered:
    source: stratagem
    cp: 1
    for: ancient
    turn: opponents
    unit: ['-1 to be hit: ranged']
  Refusal to Yield:
    source: stratagem
    cp: 1
    for: ancient
    unit: ['gets back up: own ancient']
pack:
  name: Vindication Task Force
  enhancements:
    Imperialis of the Eternal Crusade:
      points: 15
      for: ancient
      rules:
        Imperialis of the Eternal Crusade: [-2 to be charged]
    Consecrating Aura:
      points: 25
      for: adeptus astartes
      rules:
        Consecrating Aura: [invulnerable 5+]
    Orb of the Emperor’s Aegis: {points: 10, for: adeptus astartes}
    Warden of Honour: {points: 20, for: crusade ancient}
  digests: {Purge and Sanctify: cc17b4d1b5, Litanies of Purgation: 21569ee2d5, Spoor of the Unholy: 5a6add13d0, Refusal to Yield: ae52031644, Reclaim Our Honour!: 3c7273e66c, Recitation of the Revered: c2de01a138, Perfervid Intervention: eea470fe18, Imperialis of the Eternal Crusade: 1c2686bd62, Consecrating Aura: c25a464551, Orb of the Emperor’s Aegis: 6d58e96f59, Warden of Honour: 2332ba11ac}
