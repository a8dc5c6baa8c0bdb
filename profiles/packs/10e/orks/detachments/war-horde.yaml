# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Get Stuck In: ['sustained hits 1: melee and own orks']
  Unbridled Carnage:
    source: stratagem
    cp: 1
    for: orks
    unit: ['critical hits 5+: melee']
  ’Ard as Nails:
    source: stratagem
    cp: 1
    for: orks and non-grots/monster/vehicle
    unit: [-1 to be wounded]
  ’Ere We Go:
    source: stratagem
    cp: 1
    for: orks and infantry
    unit: [+2 to charge]
  Orks is Never Beaten:
    source: stratagem
    cp: 2
    for: orks
    unit: [fight on death]
pack:
  name: War Horde
  enhancements:
    Follow Me Ladz: {points: 25, for: orks}
    Headwoppa’s Killchoppa:
      points: 20
      for: orks
      rules:
        Headwoppa’s Killchoppa:
          bearer: ['devastating wounds: melee and non-weapon with extra attacks']
    Kunnin’ but Brutal: {points: 15, for: orks}
    Supa-Cybork Body:
      points: 15
      for: orks
      rules:
        Supa-Cybork Body:
          bearer: [feel no pain 4+]
  digests: {Get Stuck In: ba358aae29, Unbridled Carnage: cc0f749af0, ’Ard as Nails: 9137df9e7a, Mob Rule: 4d613f6f5f, ’Ere We Go: cef9e215d2, Careen!: 75f237d2c7, Orks is Never Beaten: 634c8e65b7, Follow Me Ladz: 7511bb6364, Headwoppa’s Killchoppa: 28b4cc2a2a, Kunnin’ but Brutal: bbf3388ef8, Supa-Cybork Body: 841b702f16}
