# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Warbikers:
    faction: Orks
    points: 75
    keywords: [explosives, mounted, orks, speed freeks, warbikers]
    toughness: 6
    save: 4+
    leadership: 7+
    models:
    - name: Warbiker
      count: 2
      wounds: 3
      abilities: [invulnerable 6+]
      weapons: [Dual Dakkagun, Choppas]
    - name: Biker Nob
      wounds: 4
      abilities: [invulnerable 6+]
      weapons: [Kustom Choppa, Dual Kombi-rokkit]
    rules:
      High-speed Carnage: ['+1 strength: melee and charged', '+1 damage: melee and charged']
    sizes:
    - {models: [2, 1], points: 75}
    - {models: [5, 1], points: 140}
weapons:
  Choppas: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1}
  Dual Dakkagun: {range: 18, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, 'lethal hits: non-monster/vehicle']}
  Dual Kombi-rokkit:
    modes:
      dakkagun: {range: 18, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, 'lethal hits: non-monster/vehicle']}
      busta rokkit: {range: 24, A: 2, BS: 5+, S: 10, AP: -2, D: 3, abilities: [assault]}
  Kustom Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Orks]
  wargear:
    Twin dakkagun: {weapons: [Dual Dakkagun]}
