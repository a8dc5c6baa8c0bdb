# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Librarian:
    faction: Adeptus Astartes
    points: 65
    keywords: [adeptus astartes, character, grenades, imperium, infantry, librarian, psyker, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt pistol, Smite, Force weapon]
    rules:
      Psychic Hood:
        leading: ['feel no pain 4+: psychic']
      Mental Fortress:
        leading: [invulnerable 4+]
    can_lead: [Assault Intercessor Squad, Desolation Squad, Devastator Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Smite:
    modes:
      focused witchfire: {range: 24, A: D6, BS: 3+, S: 6, AP: -2, D: D3, abilities: [devastating wounds, hazardous, psychic]}
      witchfire: {range: 24, A: D6, BS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Psychic Hood: 7cb6098a30, Mental Fortress: 1a8fc3197c, (models): 1b0776a6ab, (options): 01cb904c17, (attachments): 17d2b48b9f}
