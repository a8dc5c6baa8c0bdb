# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Apothecary:
    faction: Adeptus Astartes
    points: 50
    keywords: [adeptus astartes, apothecary, character, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Absolvor Bolt Pistol, Reductor pistol, Close combat weapon]
    rules:
      Narthecium:
        leading: [revive 1 model]
    can_lead: [Assault Intercessor Squad, Desolation Squad, Devastator Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
    beside:
    - {keywords: [captain]}
    - {keywords: [chapter master]}
    - {keywords: [lieutenant]}
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: 0, D: 1}
  Reductor pistol: {range: 3, A: 1, BS: 3+, S: 4, AP: -4, D: 2, abilities: [pistol]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Narthecium: 22ac50b0ab, Gene-seed Recovery: 248fe0a5b7, (models): d723a4b157, (options): b6c7123598, (attachments): 3df4d43a81}
