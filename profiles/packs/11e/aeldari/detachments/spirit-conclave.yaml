# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Shepherds of the Dead: ['+1 to hit: own wraith construct and if the target has a token', '+1 to wound: own wraith construct and if the target has a token']
  Seer's Eye:
    source: stratagem
    cp: 1
    for: wraith construct
    unit: ['ignore ap modifiers: if the target is marked and a psyker is near', 'ignore damage modifiers: if the target is marked and a psyker is near']
  Wraithbone Armour:
    source: stratagem
    cp: 1
    for: wraith construct and non-titanic
    unit: ['-1 damage taken: allocated']
  Blades From Beyond:
    source: stratagem
    cp: 1
    for: wraithblades/wraithlord/wraithknight/wraithknight with ghostglaive
    unit: ['devastating wounds: melee']
  Crushing Strides:
    source: stratagem
    cp: 1
    for: wraithblades/wraithlord/wraithknight/wraithknight with ghostglaive
    unit: ['1 mortal wound on 3+ per model: melee and charged and own wraithblades', '4x 1 mortal wound on 3+: melee and charged and own unit wraithlord', '6x 1 mortal wound on 3+: melee and charged and own unit wraithknight/own unit wraithknight with ghostglaive']
pack:
  name: Spirit Conclave
  points: 2
  enhancements:
    Stave of Kurnous:
      points: 15
      for: spiritseer
      rules:
        Stave of Kurnous:
          friendly: ['precision: critical wound and own unit wraith construct and non-own unit titanic']
    Rune of Mists:
      points: 10
      for: spiritseer
      rules:
        Rune of Mists:
          friendly: ['in cover: ranged and own unit wraith construct and non-within 18']
    Light of Clarity: {points: 30, for: spiritseer}
    Higher Duty: {points: 25, for: spiritseer}
  digests: {Shepherds of the Dead: 247c83edd8, Crushing Strides: d326c5d2e8, Seer’s Eye: 744918dc72, Wraithbone Armour: b27e3029c3, Blades From Beyond: 56ba8a863c, Soul Bridge: 52d67a03c0, Spirit Token: d843466ef2, Light of Clarity: 98d5c2be94, Stave of Kurnous: 0f8f52ab27, Rune of Mists: facd3307c3, Higher Duty: fe6854ebc0}
