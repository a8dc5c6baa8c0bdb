# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Apothecary:
    faction: Adeptus Astartes
    points: 40
    keywords: [adeptus astartes, apothecary, character, grenades, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Absolvor Bolt Pistol, Reductor pistol, Close combat weapon]
    can_support: [Assault Intercessor Squad, Bladeguard Veteran Squad, Crusader Squad, Deathwatch Veterans, Decimus Kill Team, Desolation Squad, Devastator Squad, Fortis Kill Team, Hellblaster Squad, Infernus Squad, Inner Circle Companions, Intercessor Squad, Sword Brethren Squad, Tactical Squad, Sternguard Veteran Squad]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Reductor pistol: {range: melee, A: 1, WS: 3+, S: 5, AP: -4, D: 2, abilities: [extra attacks]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Servo-armature: {weapons: [Close combat weapon]}
