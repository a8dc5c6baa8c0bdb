# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cato Sicarius:
    faction: Ultramarines
    points: 115
    keywords: [adeptus astartes, cato sicarius, character, epic hero, explosives, imperium, infantry, tacticus, ultramarines]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Artisan plasma pistol, Talassarian tempest blade]
    can_lead: [Victrix Honour Guard]
    can_support: [Victrix Honour Guard]
weapons:
  Artisan plasma pistol: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [pistol]}
  Talassarian tempest blade:
    modes:
      coup de grace: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2, abilities: [precision]}
      strike: {range: melee, A: 4, WS: 2+, S: 6, AP: -3, D: 3, abilities: [devastating wounds]}
      sweep: {range: melee, A: 9, WS: 2+, S: 5, AP: -2, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
