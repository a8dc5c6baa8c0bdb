# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Cato Sicarius:
    faction: Ultramarines
    points: 95
    keywords: [adeptus astartes, captain, cato, cato sicarius, character, epic hero, imperium, infantry, sicarius, tacticus, ultramarines]
    toughness: 4
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Artisan plasma pistol, Talassarian tempest blade]
    can_lead: [Victrix Honour Guard]
    beside:
    - {keywords: [marneus calgar]}
weapons:
  Artisan plasma pistol: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [pistol]}
  Talassarian tempest blade:
    modes:
      coup de grace: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2, abilities: [precision]}
      strike: {range: melee, A: 4, WS: 2+, S: 6, AP: -3, D: 3, abilities: [devastating wounds]}
      sweep: {range: melee, A: 9, WS: 2+, S: 5, AP: -2, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  digests: {Knight Champion of Macragge: 2d61b4a4d1, Honour or Death: 612246bea6, (models): b8f60dd355, (options): e2d28617c9, (attachments): d397f40375}
