# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lieutenant in Reiver Armour:
    faction: Adeptus Astartes
    played_as: Lieutenant in Phobos Armour
    points: 45
    keywords: [adeptus astartes, character, grenades, imperium, infantry, lieutenant, lieutenant in reiver armour, phobos, smoke]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Master-crafted special issue bolt pistol, Combat knife]
    rules:
      Tactical Precision:
        leading: [lethal hits]
    can_support: [Reiver Squad]
weapons:
  Combat knife: {range: melee, A: 6, WS: 2+, S: 4, AP: -1, D: 1, abilities: [precision]}
  Master-crafted special issue bolt pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 2, abilities: [pistol, precision]}
pack:
  faction_keywords: [Adeptus Astartes]
