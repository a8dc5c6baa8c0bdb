# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Righteous Fervour: ['reroll charge: own unit adeptus astartes']
  For The Emperor’s Honour!:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['precision: melee']
  Pious Enmity:
    source: stratagem
    cp: 1
    for: chaplain/judiciar
    unit: ['reroll hits of 1: melee', 'reroll wounds of 1: melee and monster/vehicle']
pack:
  name: Companions of Vehemence
  enhancements:
    Incendiary Animus:
      points: 25
      for: chaplain/judiciar
      rules:
        Incendiary Animus: ['+1 ap: melee']
    Oathbound Examplar: {points: 15, for: adeptus astartes and infantry}
    Merciless Denunciation:
      points: 25
      for: chaplain/judiciar
      rules:
        Merciless Denunciation: ['reroll hits: melee']
    Zealous Vanguard: {points: 20, for: adeptus astartes}
  digests: {Righteous Fervour: 2cb198f00c, Devout Push: 56e066d11f, For The Emperor’s Honour!: 47e0a47d75, Pious Enmity: 802f910ee7, Hearts Hardened to Duty: 59480f5740, Heresy Begets Retribution: e219758320, Dread Crusaders: 4d87a8f917, Incendiary Animus: 69261f071e, Oathbound Examplar: 5a1c34d27d, Merciless Denunciation: a536c2441f, Zealous Vanguard: d5dc13409d}
