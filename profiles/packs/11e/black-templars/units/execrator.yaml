# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Execrator:
    faction: Black Templars
    points: 65
    keywords: [adeptus astartes, black templars, chaplain, character, execrator, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Absolvor bolt pistol, Crozius arcanum]
    options:
    - replace: [Absolvor bolt pistol]
      with:
      - [Hand Flamer]
      - [Absolvor bolt pistol, Master-crafted power weapon]
    can_lead: [Crusader Squad, Sword Brethren Squad]
weapons:
  Absolvor bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2, abilities: [cleave 1]}
  Hand Flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Master-crafted power weapon: {range: melee, A: 3, WS: 2+, S: 6, AP: -2, D: 2, abilities: [extra attacks, lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  wargear:
    Pyre pistol: {weapons: [Hand Flamer]}
