# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chaplain:
    faction: Adeptus Astartes
    points: 60
    keywords: [adeptus astartes, chaplain, character, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Absolvor Bolt Pistol, Crozius arcanum]
    rules:
      Litany of Hate:
        leading: ['+1 to wound: melee']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Death Company Marines, Death Company Marines with Bolt Rifles, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  Crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Litany of Hate: ec43c4a054, Spiritual Leader: dff36a074d, (models): 4f44327ed9, (options): 713ae8ffa6, (attachments): 043020c654}
