# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sanguinary Priest:
    faction: Blood Angels
    points: 75
    keywords: [adeptus astartes, blood angels, character, grenades, imperium, infantry, sanguinary priest, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Absolver bolt pistol, Astartes chainsword]
    rules:
      Sanguinary Priest:
        leading: [feel no pain 5+]
      Blood Chalice:
        leading: ['+1 ap: melee']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Desolation Squad, Devastator Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Tactical Squad, Sternguard Veteran Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
    beside:
    - {keywords: [captain]}
    - {keywords: [chapter master]}
    - {keywords: [lieutenant]}
weapons:
  Absolver bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  Astartes chainsword: {range: melee, A: 5, WS: 3+, S: 4, AP: -1, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Sanguinary Priest: d11d0fd88b, Blood Chalice: c5f5780189, (models): bc66779047, (options): ecd978c88a, (attachments): d9d712f652}
