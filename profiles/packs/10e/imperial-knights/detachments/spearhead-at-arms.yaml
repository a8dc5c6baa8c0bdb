# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Virtue of Courage:
    source: stratagem
    cp: 1
    for: armiger
    unit: ['+1 to hit: melee and if the target is marked']
  Exemplar's Wisdom:
    source: stratagem
    cp: 1
    for: armiger
    unit: ['+1 ap: ranged and if the target is marked and was hit earlier']
  Thin Their Ranks:
    source: stratagem
    cp: 1
    for: armiger
    unit: ['rapid fire 1: ranged']
  Let Duty Be Your Shield:
    source: stratagem
    cp: 1
    for: armiger
    turn: opponents
    unit: ['-1 ap taken: ranged']
pack:
  name: Spearhead-at-Arms
  enhancements:
    Mentor’s Pride:
      points: 20
      for: imperial knights
      rules:
        Mentor's Pride:
          friendly: ['reroll hits of 1: own armiger']
    Fables of Nightmare:
      points: 10
      for: imperial knights
      rules:
        Fables of Nightmare:
          friendly: ['precision: melee and own armiger']
    Tales of Heroism:
      points: 10
      for: imperial knights
      rules:
        Tales of Heroism:
          friendly: ['ignore hit roll modifiers: melee and own armiger', 'ignore wound modifiers: melee and own armiger']
    Martial Tuition: {points: 15, for: imperial knights}
  digests: {Knightly Teachings: dfd4cbc7f0, Virtue of Courage: 990df6aeef, Exemplar’s Wisdom: b8bc5e7403, Thin Their Ranks: 281292152b, Let Duty Be Your Shield: 42dc501731, Mantle of the Mentor: 0ebb59719f, Squires of the Hunt: 5ff1256023, Mentor’s Pride: 4ea41b55e4, Fables of Nightmare: b5b27063ba, Tales of Heroism: cb83450fb8, Martial Tuition: b63a5c9001}
