# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Execrator:
    faction: Black Templars
    points: 60
    keywords: [adeptus astartes, black templars, chaplain, character, execrator, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Absolvor bolt pistol, Crozius arcanum]
    options:
    - replace: [Absolvor bolt pistol]
      with:
      - [Pyre pistol]
    - replace: [Absolvor bolt pistol]
      with:
      - [Absolvor bolt pistol, Master-crafted power weapon]
    can_lead: [Crusader Squad, Sword Brethren Squad]
weapons:
  Absolvor bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  Crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2}
  Master-crafted power weapon: {range: melee, A: 3, WS: 2+, S: 5, AP: -2, D: 2, abilities: [extra attacks, lethal hits]}
  Pyre pistol: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Remorseless Persecution: a8b152b335, Condemnatory Annihilation: 76f9547d12, (models): ba877096ec, (options): 4261262ecc, (attachments): 48def423de}
