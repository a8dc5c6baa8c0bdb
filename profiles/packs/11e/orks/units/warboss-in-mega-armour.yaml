# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Warboss in Mega Armour:
    faction: Orks
    points: 125
    keywords: [character, infantry, mega armour, orks, warboss, warboss in mega armour]
    toughness: 6
    save: 2+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Uge choppa, Big shoota]
    rules:
      Krushin' Impetus:
        unit: ['1 mortal wound on 3+ per model: melee and charged and if used']
    can_lead: [Meganobz]
weapons:
  Big shoota: {range: 36, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Uge choppa: {range: melee, A: 4, WS: 2+, S: 12, AP: -2, D: 2}
pack:
  faction_keywords: [Orks]
