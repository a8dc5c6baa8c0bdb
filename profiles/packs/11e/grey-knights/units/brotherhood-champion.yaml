# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Brotherhood Champion:
    faction: Grey Knights
    points: 75
    keywords: [brotherhood champion, character, grenades, grey knights, imperium, infantry, psyker]
    toughness: 5
    save: 2+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Nemesis force weapon]
    rules:
      Inspiring Exemplar: ['+1 attacks: weapon nemesis force weapon and if it has slain a character']
    can_lead: [Purgation Squad, Strike Squad]
weapons:
  Nemesis force weapon: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [precision, psychic]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  digests: {Clarion of Haste: a8b152b335, Inspiring Exemplar: e632faf18e, (models): bfaa9117f1, (options): e46219df92, (attachments): c3051babbc}
