# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Be’lakor:
    faction: Chaos Daemons
    points: 390
    keywords: [be'lakor, chaos, character, daemon, epic hero, fly, legiones daemonica, monster, psyker, shadow legion]
    toughness: 11
    save: 3+
    wounds: 20
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Betraying Shades, The Blade of Shadows]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Stealth: [stealth]
      Shadow Form Abilities (Wreathed in Shadows):
        free_choice: unit
        unit: ['lone operative 18: own unit legiones daemonica/own unit heretic astartes and if chosen']
        friendly: ['lone operative 18: own unit legiones daemonica/own unit heretic astartes and if chosen']
      Shadow Form Abilities (Shadow Lord):
        free_choice: unit
        unit: ['reroll hits of 1: own unit legiones daemonica/own unit heretic astartes and if chosen']
        friendly: ['reroll hits of 1: own unit legiones daemonica/own unit heretic astartes and if chosen']
      Damaged: [damaged 7]
weapons:
  Betraying Shades:
    modes:
      witchfire: {range: 18, A: 9, BS: 2+, S: 5, AP: -2, D: 1, abilities: [devastating wounds, ignores cover, psychic]}
      focused witchfire: {range: 18, A: 12, BS: 2+, S: 6, AP: -3, D: 1, abilities: [devastating wounds, hazardous, ignores cover, psychic]}
  The Blade of Shadows:
    modes:
      sweep: {range: melee, A: 14, WS: 2+, S: 8, AP: -3, D: 1, abilities: [sustained hits 1]}
      strike: {range: melee, A: 7, WS: 2+, S: 14, AP: -4, D: D6+1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {The Dark Master: 321bb5a41a, Shadow Form Abilities: f5b3158ed6, Supreme Commander: 35f9af666c, Damaged: 68d4d74d34, (models): 8b0aec194e, (options): 592ecb033c}
