# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Mozrog Skragbad:
    faction: Orks
    points: 170
    keywords: [beast snagga, character, epic hero, mounted, mozrog skragbad, orks, warboss]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Thump Gun, Big Chompa’s jaws, Gutrippa]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      One Last Kill: []
      Da Bigger Dey Iz...:
        unit: ['reroll wounds: melee and monster/vehicle']
    can_lead: [Squighog Boyz]
weapons:
  Big Chompa’s jaws: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 4, abilities: [devastating wounds, extra attacks]}
  Gutrippa: {range: melee, A: 6, WS: 2+, S: 7, AP: -1, D: 3, abilities: [anti-monster 4+, anti-vehicle 4+]}
  Thump Gun: {range: 18, A: D3, BS: 5+, S: 6, AP: 0, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+]}
pack:
  faction_keywords: [Orks]
