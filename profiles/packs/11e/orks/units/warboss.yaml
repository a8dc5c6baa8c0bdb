# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Warboss:
    faction: Orks
    points: 100
    keywords: [character, explosives, infantry, orks, warboss]
    toughness: 6
    save: 4+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Kustom Choppa, Kustom shoota]
    rules:
      Boss' Ammo Runt: ['+1 to hit: ranged and if used']
      Might Is Right: ['+3 attacks: melee and charged', '+2 strength: melee and charged']
    options:
    - replace: [Kustom Choppa]
      with:
      - [Power klaw]
    - replace: [Kustom shoota]
      with:
      - [Kombi-rokkit]
      - [Kombi-skorcha]
    can_lead: [Boyz, Breaka Boyz, Nobz]
weapons:
  Kombi-rokkit:
    modes:
      busta rokkit: {range: 24, A: 1, BS: 5+, S: 10, AP: -2, D: 3}
      shoota: {range: 18, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 1]}
  Kombi-skorcha:
    modes:
      shoota: {range: 18, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 1]}
      skorcha: {range: 12, A: 3, S: 5, AP: 0, D: 1, abilities: [blast 1, torrent]}
  Kustom Choppa: {range: melee, A: 6, WS: 2+, S: 7, AP: -2, D: 2, abilities: [cleave 2]}
  Kustom shoota: {range: 18, A: 4, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Power klaw: {range: melee, A: 6, WS: 2+, S: 12, AP: -2, D: 2}
pack:
  faction_keywords: [Orks]
