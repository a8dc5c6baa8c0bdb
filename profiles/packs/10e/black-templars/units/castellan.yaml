# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Castellan:
    faction: Black Templars
    points: 70
    keywords: [adeptus astartes, black templars, castellan, character, grenades, imperium, infantry, lieutenant, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Combi-weapon, Master-crafted power weapon]
    rules:
      Vehement Aggression:
        leading: ['reroll hits of 1: melee', 'reroll hits: melee and if it passes its test']
    options:
    - replace: [Master-crafted power weapon]
      with:
      - [Astartes chainsword]
    - replace: [Combi-weapon]
      with:
      - [Heavy Bolt Pistol]
    can_lead: [Assault Intercessor Squad, Crusader Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Sword Brethren Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
    beside:
    - {keywords: [captain]}
    - {keywords: [chapter master]}
weapons:
  Astartes chainsword: {range: melee, A: 7, WS: 2+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1]}
  Combi-weapon: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Vehement Aggression: 6821d7d5fb, Prioritised Eradication: ffca02825c, (models): caad8a770b, (options): d0d948f869, (attachments): 8f5e564f96}
