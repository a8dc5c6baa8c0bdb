# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ulrik the Slayer:
    faction: Space Wolves
    points: 70
    keywords: [adeptus astartes, character, epic hero, grenades, imperium, infantry, space wolves, ulrik the slayer, wolf priest]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Plasma pistol, Artificer crozius arcanum]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Oathbound:
        leading: ['+1 to hit: melee', '+1 to wound: melee and character/monster/vehicle and if the target has the sworn keyword']
    can_lead: [Blood Claws, Grey Hunters, Wolf Guard Headtakers]
weapons:
  Artificer crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  digests: {Slayer’s Oath: 7d34f42c5c, Oathbound: 29ba3261b4, (models): 2d30a33a26, (options): 0aacd59fde, (attachments): ad7acc3c44}
