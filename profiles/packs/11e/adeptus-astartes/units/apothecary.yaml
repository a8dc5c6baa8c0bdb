# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Apothecary:
    faction: Adeptus Astartes
    points: 45
    keywords: [adeptus astartes, apothecary, character, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Absolvor Bolt Pistol, Reductor pistol, Servo-armature]
    rules:
      Narthecium:
        unit: [heal D3+1 wounds]
    can_support: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Crusader Squad, Deathwatch Veterans, Decimus Kill Team, Fortis Kill Team, Inner Circle Companions, Sword Brethren Squad, Desolation Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Reductor pistol: {range: melee, A: 1, WS: 3+, S: 5, AP: -4, D: 2, abilities: [extra attacks]}
  Servo-armature: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Close combat weapon: {weapons: [Servo-armature]}
