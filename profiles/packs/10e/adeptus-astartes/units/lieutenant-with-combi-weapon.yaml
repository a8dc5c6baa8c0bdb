# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lieutenant with Combi-weapon:
    faction: Adeptus Astartes
    points: 85
    keywords: [adeptus astartes, character, grenades, imperium, infantry, lieutenant, lieutenant with combi weapon, phobos]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Combi-weapon, Paired combat blades]
    rules:
      Lone Operative: [lone operative]
      Feel No Pain 5+: [feel no pain 5+]
      Stealth: [stealth]
      Priority Objective Identified:
        friendly: ['reroll wounds of 1: own adeptus astartes and if the target is on the chosen objective']
weapons:
  Combi-weapon: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Paired combat blades: {range: melee, A: 5, WS: 2+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1, anti-infantry 4+]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Priority Objective Identified: 7b44f4cfcc, Evade and Survive: 49d8b9638e, Last Survivor: c557187499, (models): 94f4a29142, (options): 45d887b912}
