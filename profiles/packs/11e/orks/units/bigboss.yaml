# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Bigboss:
    faction: Orks
    points: 50
    keywords: [bigboss, character, infantry, orks]
    toughness: 5
    save: 4+
    wounds: 5
    leadership: 7+
    weapons: [Slugga, Big choppa]
    rules:
      Sumfin' to Prove:
        unit: ['+1 to hit: melee']
    can_support: [Boyz, Breaka Boyz, Nobz]
weapons:
  Big choppa: {range: melee, A: 5, WS: 3+, S: 7, AP: -2, D: 2, abilities: [precision]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', pistol]}
pack:
  faction_keywords: [Orks]
