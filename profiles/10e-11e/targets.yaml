# Standard targets for 10th and 11th editions, from the softest to the hardest. Each stands for
# its datasheet in the edition's pack. The figures here are typical and unofficial, and serve a file
# that extends a target. The weapons are in weapons.yaml.
format: 1

units:
  light-infantry:
    datasheet: Cadian Shock Troops
    points: 60
    keywords: [infantry]
    models: 10
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    weapons: [lasgun, bayonet]

  marines:
    datasheet: Intercessor Squad
    points: 80
    keywords: [infantry]
    models: 5
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    weapons: [bolt rifle, close combat weapon]

  terminators:
    datasheet: Terminator Squad
    points: 170
    keywords: [infantry]
    models: 5
    toughness: 5
    save: 2+
    invulnerable: 4+
    wounds: 3
    leadership: 6+
    weapons: [storm bolter, power fist]

  light-vehicle:
    datasheet: Rhino
    points: 75
    keywords: [vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [storm bolter, armoured hull]

  heavy-tank:
    datasheet: Leman Russ Battle Tank
    points: 180
    keywords: [vehicle]
    toughness: 11
    save: 2+
    wounds: 13
    leadership: 7+
    weapons: [battle cannon, lascannon, 2x heavy bolter, armoured tracks]

  monster:
    datasheet: Hive Tyrant
    points: 200
    keywords: [monster]
    toughness: 10
    save: 2+
    invulnerable: 4+
    wounds: 10
    leadership: 7+
    weapons: [venom cannon, monstrous talons]

  knight:
    datasheet: Knight Paladin
    points: 400
    keywords: [vehicle, walker, titanic]
    abilities: ["invulnerable 5+: ranged"]
    toughness: 12
    save: 3+
    wounds: 22
    leadership: 6+
    weapons: [gatling cannon, heavy flamer, meltagun, reaper chainsword]
