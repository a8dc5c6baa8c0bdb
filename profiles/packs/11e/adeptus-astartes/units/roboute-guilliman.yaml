# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Roboute Guilliman:
    faction: Ultramarines
    points: 415
    keywords: [adeptus astartes, character, epic hero, imperium, mobile, monster, primarch, roboute guilliman, ultramarines]
    toughness: 10
    save: 2+
    wounds: 16
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Emperor’s Sword, Hand of Dominion]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Primarch of the XIII:
        unit: ['reroll hits of 1: own unit adeptus astartes', 'reroll wounds of 1: own unit adeptus astartes']
        friendly: ['reroll hits of 1: own unit adeptus astartes', 'reroll wounds of 1: own unit adeptus astartes']
      Codex Adept:
        unit: ['assault: ranged']
      Leader of Astartes: ['lone operative: if friendly infantry is near']
weapons:
  Emperor’s Sword: {range: melee, A: 10, WS: 2+, S: 10, AP: -3, D: 2, abilities: [cleave 2, devastating wounds]}
  Hand of Dominion:
    modes:
      melee: {range: melee, A: 7, WS: 2+, S: 14, AP: -4, D: 4, abilities: [lethal hits]}
      ranged: {range: 36, A: 4, BS: 2+, S: 6, AP: -2, D: 2, abilities: [rapid fire 2, sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
