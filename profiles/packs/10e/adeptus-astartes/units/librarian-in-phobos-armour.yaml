# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Librarian in Phobos Armour:
    faction: Adeptus Astartes
    points: 70
    keywords: [adeptus astartes, character, grenades, imperium, infantry, librarian, librarian in phobos armour, phobos, psyker]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt pistol, Smite, Force weapon]
    rules:
      Psychic Hood:
        leading: ['feel no pain 4+: psychic']
      Shrouding:
        leading: [stealth, lone operative]
    can_lead: [Eliminator Squad, Incursor Squad, Infiltrator Squad, Reiver Squad, Spectrus Kill Team]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Smite:
    modes:
      focused witchfire: {range: 24, A: D6, BS: 3+, S: 6, AP: -2, D: D3, abilities: [devastating wounds, hazardous, psychic]}
      witchfire: {range: 24, A: D6, BS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Psychic Hood: 7cb6098a30, Shrouding: 3fa8b10a01, (models): 3a999276c3, (options): 8cc11277a9, (attachments): cd77be0699}
