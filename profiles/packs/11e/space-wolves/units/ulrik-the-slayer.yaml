# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ulrik the Slayer:
    faction: Space Wolves
    points: 90
    keywords: [adeptus astartes, character, epic hero, explosives, imperium, infantry, space wolves, ulrik the slayer, wolf priest]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Plasma pistol, Artificer crozius arcanum]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Slayer's Oath:
        unit: ['ignore hit modifiers: character/monster/vehicle and if the target is the chosen foe']
      Oathbound:
        unit: ['+1 to hit: melee', '+1 to wound: melee and character/monster/vehicle and if the target is the chosen foe']
    can_lead: [Blood Claws, Grey Hunters, Wolf Guard Headtakers, Bladeguard Veteran Squad, Intercessor Squad, Assault Intercessor Squad]
weapons:
  Artificer crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [anti-monster/vehicle 4+]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
