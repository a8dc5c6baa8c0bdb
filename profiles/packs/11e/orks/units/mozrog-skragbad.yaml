# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Mozrog Skragbad:
    faction: Orks
    points: 170
    keywords: [beast snagga, character, epic hero, monster, mozrog skragbad, orks]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Thump Gun, Big Chompa’s jaws, Gutrippa]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      One Last Kill: [fight on death 2+]
      Da Bigger Dey Iz...:
        unit: ['reroll wounds: melee and monster/vehicle']
      Beast Snagga Following: ['lone operative: if beast snaggas are within 3 inches']
weapons:
  Big Chompa’s jaws: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 4, abilities: [anti-monster/vehicle 3+, extra attacks]}
  Gutrippa:
    modes:
      standard: {range: melee, A: 6, WS: 2+, S: 9, AP: -2, D: 2, abilities: [cleave 1]}
      hunter: {range: melee, A: 6, WS: 2+, S: 12, AP: -2, D: D6+1, abilities: ['hunter: monster/vehicle', lethal hits]}
  Thump Gun: {range: 18, A: 3, BS: 5+, S: 6, AP: 0, D: 2, abilities: [anti-monster/vehicle 4+]}
pack:
  faction_keywords: [Orks]
