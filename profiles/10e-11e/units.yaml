# A few whole units for 10th and 11th editions, to try out and to copy. The figures are typical
# and unofficial. The weapons are in weapons.yaml.
#
# A model takes what it leaves out from its unit. Models are lost in the order listed, so
# sergeants come last.
format: 1

units:
  Captain:  # attach him to any unit with a plus: "terminators + captain"
    points: 80
    keywords: [infantry, character]
    toughness: 4
    save: 3+
    invulnerable: 4+
    wounds: 5
    leadership: 6+
    weapons: [Master-crafted bolter, Relic blade]

  Intercessors:
    points: 80
    keywords: [infantry]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
      - {name: Intercessor, count: 4, weapons: [Bolt rifle, Close combat weapon]}
      - {name: Sergeant, weapons: [Bolt rifle, Power fist]}

  Hellblasters:
    points: 115
    keywords: [infantry]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
      - {name: Hellblaster, count: 4, weapons: [Plasma incinerator, Close combat weapon]}
      - {name: Sergeant, weapons: [Plasma incinerator, Close combat weapon]}

  Berzerkers:
    points: 180
    keywords: [infantry]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
      - {name: Berzerker, count: 7, weapons: [Bolt pistol, Chainblade]}
      - {name: Berzerker with eviscerator, count: 2, weapons: [Bolt pistol, Eviscerator]}
      - {name: Champion, weapons: [Bolt pistol, Chainblade]}

  Crisis team:
    points: 150
    keywords: [vehicle, walker, fly]
    toughness: 5
    save: 3+
    invulnerable: 4+
    wounds: 4
    leadership: 7+
    models:
      - {name: Battlesuit, count: 2, weapons: [2x Fusion blaster, Battlesuit fists]}
      - {name: Team leader, weapons: [2x Fusion blaster, Battlesuit fists]}

  Devastators:
    points: 120
    keywords: [infantry]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
      - {name: Missile gunner, count: 2, weapons: [Missile launcher, Close combat weapon]}
      - {name: Lascannon gunner, count: 2, weapons: [Lascannon, Close combat weapon]}
      - {name: Sergeant, weapons: [Boltgun, Chainsword]}

  Boyz:
    points: 85
    keywords: [infantry]
    toughness: 5
    save: 5+
    wounds: 1
    leadership: 7+
    models:
      - {name: Boy, count: 9, weapons: [Slugga, Choppa]}
      - {name: Boss Nob, wounds: 2, weapons: [Slugga, Power klaw]}
