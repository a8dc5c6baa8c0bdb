# A few whole units for 10th and 11th editions, to try out and to copy. The figures are typical
# and unofficial. The weapons are in weapons.yaml.
#
# A model takes what it leaves out from its unit. Models are lost in the order listed, so
# sergeants come last.
format: 1

units:
  captain:  # a plus attaches him to a unit that he can lead: "intercessors + captain"
    datasheet: Captain
    points: 80
    keywords: [infantry, character]
    toughness: 4
    save: 3+
    invulnerable: 4+
    wounds: 5
    leadership: 6+
    weapons: [master-crafted bolter, relic blade]

  intercessors:
    datasheet: Intercessor Squad
    points: 80
    keywords: [infantry]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
      - {name: Intercessor, count: 4, weapons: [bolt rifle, close combat weapon]}
      - {name: Sergeant, weapons: [bolt rifle, power fist]}

  hellblasters:
    datasheet: Hellblaster Squad
    points: 115
    keywords: [infantry]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
      - {name: Hellblaster, count: 4, weapons: [plasma incinerator, close combat weapon]}
      - {name: Sergeant, weapons: [plasma incinerator, close combat weapon]}

  berzerkers:
    datasheet: Khorne Berzerkers
    points: 180
    keywords: [infantry]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
      - {name: Berzerker, count: 7, weapons: [bolt pistol, chainblade]}
      - {name: Berzerker with eviscerator, count: 2, weapons: [bolt pistol, eviscerator]}
      - {name: Champion, weapons: [bolt pistol, chainblade]}

  crisis-team:
    points: 150
    keywords: [vehicle, walker, fly]
    toughness: 5
    save: 3+
    invulnerable: 4+
    wounds: 4
    leadership: 7+
    models:
      - {name: Battlesuit, count: 2, weapons: [2x fusion blaster, battlesuit fists]}
      - {name: Team leader, weapons: [2x fusion blaster, battlesuit fists]}
    options:  # for `mathhammer loadouts`: each suit may swap either gun, or both
      - {replace: fusion blaster, with: [burst cannon, plasma rifle, missile pod, flamer]}
      - {replace: fusion blaster, with: [burst cannon, plasma rifle, missile pod, flamer]}

  devastators:
    datasheet: Devastator Squad (2x missile launcher, 2x lascannon)
    points: 120
    keywords: [infantry]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
      - {name: Missile gunner, count: 2, weapons: [missile launcher, close combat weapon]}
      - {name: Lascannon gunner, count: 2, weapons: [lascannon, close combat weapon]}
      - {name: Sergeant, weapons: [boltgun, chainsword]}
    options:
      - {replace: missile launcher, with: [heavy bolter, grav-cannon, multi-melta, lascannon]}
      - {replace: lascannon, with: [heavy bolter, grav-cannon, multi-melta, missile launcher]}
      - {model: Sergeant, replace: boltgun, with: [plasma gun], points: 10}

  boyz:
    datasheet: Boyz
    points: 85
    keywords: [infantry]
    toughness: 5
    save: 5+
    wounds: 1
    leadership: 7+
    models:
      - {name: Boy, count: 9, weapons: [slugga, choppa]}
      - {name: Boss Nob, wounds: 2, weapons: [slugga, power klaw]}
