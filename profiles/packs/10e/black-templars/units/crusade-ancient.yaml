# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Crusade Ancient:
    faction: Black Templars
    points: 55
    keywords: [adeptus astartes, ancient, black templars, character, crusade ancient, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt pistol, Master-crafted power weapon]
    rules:
      Vengeful Exhortation:
        leading: [fight on death 4+]
    can_lead: [Crusader Squad, Sword Brethren Squad]
    beside:
    - {keywords: [captain]}
    - {keywords: [chapter master]}
    - {keywords: [execrator]}
    - {keywords: [lieutenant]}
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Vengeful Exhortation: c66ceaf7fa, Martial Honour: 64992068e4, (models): 1f3ce84be1, (options): 9d0704e56a, (attachments): 0cecf908fd}
