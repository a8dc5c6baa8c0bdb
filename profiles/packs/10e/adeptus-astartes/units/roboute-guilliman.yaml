# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Roboute Guilliman:
    faction: Ultramarines
    points: 340
    keywords: [adeptus astartes, character, epic hero, imperium, monster, primarch, roboute guilliman, ultramarines]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Hand of Dominion, Emperor’s Sword]
    rules:
      Ultramarines Bodyguard: ['lone operative: if friendly infantry is near']
      Armour of Fate: [gets back up on 3+, gets back up with 6 wounds]
weapons:
  Emperor’s Sword: {range: melee, A: 14, WS: 2+, S: 8, AP: -3, D: 2, abilities: [devastating wounds]}
  Hand of Dominion:
    modes:
      melee: {range: melee, A: 7, WS: 2+, S: 14, AP: -4, D: 4, abilities: [lethal hits]}
      ranged: {range: 30, A: 2, BS: 2+, S: 6, AP: -2, D: 2, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  digests: {Author of the Codex: 76a9acb4da, Ultramarines Bodyguard: 63cc6e5194, Armour of Fate: 53b29cd862, Supreme Commander: 35f9af666c, (models): cfa2417cd5, (options): 6f253f4594}
