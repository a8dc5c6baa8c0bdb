# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Crusade Ancient:
    faction: Black Templars
    points: 45
    keywords: [adeptus astartes, ancient, black templars, character, crusade ancient, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt pistol, Master-crafted power weapon]
    rules:
      Vengeful Exhortation:
        unit: [fight on death 4+]
    can_support: [Crusader Squad, Sword Brethren Squad]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
