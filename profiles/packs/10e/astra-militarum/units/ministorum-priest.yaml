# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ministorum Priest:
    faction: Astra Militarum
    points: 35
    keywords: [astra militarum, character, grenades, imperium, infantry, ministorum priest]
    toughness: 3
    save: 6+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Zealot’s vindictor]
    rules:
      War Hymns:
        leading: ['sustained hits 1: melee']
      Holy Piety: ['reroll hits: melee']
    options:
    - replace: [Zealot’s vindictor]
      with:
      - [Holy pistol, Power weapon]
    can_lead: [Cadian Shock Troops, Catachan Jungle Fighters, Death Korps of Krieg, Kasrkin, Krieg Combat Engineers, Tempestus Scions]
weapons:
  Holy pistol: {range: 12, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 1}
  Zealot’s vindictor:
    modes:
      ranged: {range: 12, A: D6, S: 5, AP: 0, D: 1, abilities: [ignores cover, torrent]}
      melee: {range: melee, A: 3, WS: 4+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {War Hymns: 1bd217a390, Holy Piety: 1b8170f324, (models): 5e5bc41460, (options): 50c162c8c4, (attachments): d023eda2d9}
