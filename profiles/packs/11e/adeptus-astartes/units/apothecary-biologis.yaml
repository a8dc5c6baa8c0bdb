# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Apothecary Biologis:
    faction: Adeptus Astartes
    points: 60
    keywords: [adeptus astartes, apothecary, apothecary biologis, character, gravis, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 5
    leadership: 6+
    weapons: [Absolvor Bolt Pistol, Servo-armature]
    rules:
      Vivispectral Analysis Targeting:
        unit: ['lethal hits: non-vehicle']
    can_support: [Aggressor Squad, Eradicator Squad with Heavy Bolters, Eradicator Squad with Melta Rifles, Heavy Intercessor Squad, Indomitor Kill Team]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Servo-armature: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Close combat weapon: {weapons: [Servo-armature]}
