# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Weirdboy:
    faction: Orks
    points: 60
    keywords: [character, infantry, orks, psyker, weirdboy]
    toughness: 5
    save: 5+
    wounds: 4
    leadership: 7+
    weapons: [Power Vomit, Copper Staff]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Warpath:
        unit: ['reroll wounds of 1: melee and if used', 'psychic: melee and if used']
    can_support: [Beast Snagga Boyz, Boyz]
weapons:
  Copper Staff: {range: melee, A: 3, WS: 3+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Power Vomit: {range: 12, A: 3, S: 5, AP: -3, D: 2, abilities: [blast 1, hazardous, psychic, torrent]}
pack:
  faction_keywords: [Orks]
