# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Command Protocols: ['+1 to hit: led and own unit necrons and own unit character']
  Protocol of the Hungry Void:
    source: stratagem
    cp: 1
    for: necrons
    unit: ['+1 strength: melee', '+1 ap: melee and led and own unit necrons and own unit character']
  Protocol of the Sudden Storm:
    source: stratagem
    cp: 1
    for: necrons
    unit: ['assault: ranged']
  Protocol of the Conquering Tyrant:
    source: stratagem
    cp: 1
    for: necrons
    unit: ['reroll hits of 1: ranged and half range', 'reroll hits: ranged and half range and led']
pack:
  name: Awakened Dynasty
  points: 3
  tags: [dynasty]
  enhancements:
    Nether-realm Casket:
      points: 20
      for: necrons
      rules:
        Nether-realm Casket:
          leading: [stealth]
    Phasal Subjugator:
      points: 35
      for: necrons
      rules:
        Phasal Subjugator:
          unit: ['+1 to hit: own unit necrons and non-own unit character']
          friendly: ['+1 to hit: own unit necrons and non-own unit character']
    Enaegic Dermal Bond:
      points: 30
      for: necrons
      rules:
        Enaegic Dermal Bond:
          bearer: [feel no pain 4+]
    Veil of Darkness: {points: 20, for: necrons}
