# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Conquerors Without Mercy:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['+1 ap: melee and charged']
  Pterrorshades:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['6x 1 mortal wound on 4+: within 12 and if the target fails a battle-shock test']
  Disdain for the Weak:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['feel no pain 6+: melee']
  Disdain for the Weak (Attacker battle-shocked):
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['feel no pain 5+: melee and if the attacker is battle-shocked']
  Storm of Darkness:
    source: stratagem
    cp: 1
    for: chaos knights
    turn: opponents
    unit: [stealth, '-1 to be hit: melee']
pack:
  name: Traitoris Lance
  points: 2
  enhancements:
    Veil of Medrengard:
      points: 35
      for: chaos knights
      rules:
        Veil of Medrengard:
          bearer: ['invulnerable 4+: ranged', 'invulnerable 5+: melee']
    Nightmare’s Master: {points: 20, for: chaos knights}
    Tyrant’s Shadow: {points: 25, for: chaos knights}
    Malevolent Heraldry: {points: 30, for: chaos knights}
  digests: {Paragons of Terror: d39325a569, Conquerors Without Mercy: bec1444b0e, Imperious Advance: 3922056b10, Disdain for the Weak: 32903bfb47, A Long Leash: f1c9cc33db, Storm of Darkness: 7920fece0f, Pterrorshades: 5c590b8178, Nightmare’s Master: e960c1a16f, Tyrant’s Shadow: 5f9daf69ff, Malevolent Heraldry: 6404398c6a, Veil of Medrengard: fa1363c74a}
