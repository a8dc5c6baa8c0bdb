# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ancient:
    faction: Adeptus Astartes
    points: 40
    keywords: [adeptus astartes, ancient, character, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt Pistol, Bolt Rifle, Ceramite Fists]
    options:
    - replace: [Bolt Rifle]
      with:
      - [Power weapon]
    can_support: [Assault Intercessor Squad, Crusader Squad, Deathwatch Veterans, Decimus Kill Team, Fortis Kill Team, Inner Circle Companions, Sword Brethren Squad, Desolation Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Bolt Rifle:
    modes:
      focused fire: {range: 24, A: 1, BS: 3+, S: 6, AP: -1, D: 2, abilities: [heavy, rapid fire 1]}
      saturation: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 1]}
  Ceramite Fists: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Power weapon: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes]
