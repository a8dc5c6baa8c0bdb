# Standard targets for 10th and 11th editions, from the softest to the hardest. The figures are
# typical and unofficial. The weapons are in weapons.yaml.
format: 1

units:
  Light infantry:
    points: 60
    keywords: [infantry]
    models: 10
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    weapons: [Lasgun, Bayonet]

  Marines:
    points: 80
    keywords: [infantry]
    models: 5
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    weapons: [Bolt rifle, Close combat weapon]

  Terminators:
    points: 170
    keywords: [infantry]
    models: 5
    toughness: 5
    save: 2+
    invulnerable: 4+
    wounds: 3
    leadership: 6+
    weapons: [Storm bolter, Power fist]

  Light vehicle:
    points: 75
    keywords: [vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Storm bolter, Armoured hull]

  Heavy tank:
    points: 180
    keywords: [vehicle]
    toughness: 11
    save: 2+
    wounds: 13
    leadership: 7+
    weapons: [Battle cannon, Lascannon, 2x Heavy bolter, Armoured tracks]

  Monster:
    points: 200
    keywords: [monster]
    toughness: 10
    save: 2+
    invulnerable: 4+
    wounds: 10
    leadership: 7+
    weapons: [Venom cannon, Monstrous talons]

  Knight:
    points: 400
    keywords: [vehicle, walker, titanic]
    abilities: ["invulnerable 5+: ranged"]
    toughness: 12
    save: 3+
    wounds: 22
    leadership: 6+
    weapons: [Gatling cannon, Heavy flamer, Meltagun, Reaper chainsword]
