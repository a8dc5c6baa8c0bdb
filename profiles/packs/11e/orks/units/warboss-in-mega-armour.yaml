# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Warboss in Mega Armour:
    faction: Orks
    points: 115
    keywords: [character, infantry, mega armour, orks, warboss, warboss in mega armour]
    toughness: 7
    save: 2+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Uge choppa, Big shoota]
    rules:
      Krushin' Impetus:
        unit: ['1 mortal wound on 3+ per model: melee and charged']
    can_lead: [Meganobz]
weapons:
  Big shoota: {range: 36, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Uge choppa: {range: melee, A: 5, WS: 2+, S: 12, AP: -2, D: 3, abilities: [cleave 2]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 15}
