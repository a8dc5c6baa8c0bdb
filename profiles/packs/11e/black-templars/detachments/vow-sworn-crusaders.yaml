# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Templar Vows (Abhor the Witch): ['precision: melee and psyker and own unit adeptus astartes and if chosen', 'lance: melee and psyker and own unit adeptus astartes and if chosen']
  Templar Vows (Accept Any Challenge): ['+1 to wound: melee and weaker and own unit adeptus astartes and if chosen']
  For the Emperor's Honour!:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['precision: melee']
  Pious Enmity:
    source: stratagem
    cp: 1
    for: chaplain/judiciar
    unit: ['reroll hits of 1: melee', 'reroll wounds of 1: melee and monster/vehicle']
  Spoor of the Unholy:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [ignore hit modifiers]
pack:
  name: Vow-sworn Crusaders
  points: 2
  enhancements:
    Augury Servo-host:
      points: 20
      for: adeptus astartes
      rules:
        Augury Servo-host:
          friendly: ['ignores cover: ranged and if the target is marked']
    Consecrating Aura:
      points: 20
      for: adeptus astartes
      rules:
        Consecrating Aura: [invulnerable 5+]
    Incendiary Animus:
      points: 25
      for: chaplain/judiciar
      rules:
        Incendiary Animus: ['+1 strength: melee']
    Zealous Vanguard: {points: 25, for: adeptus astartes}
