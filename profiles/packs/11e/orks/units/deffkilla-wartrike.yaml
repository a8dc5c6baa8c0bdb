# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deffkilla Wartrike:
    faction: Orks
    points: 80
    keywords: [character, deffkilla wartrike, mounted, orks, speed freeks, warboss]
    toughness: 6
    save: 4+
    wounds: 9
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Boomstikks, Killa Jet, Snagga Klaw]
    rules:
      Deadly Demise 1: [deadly demise 1]
    can_lead: [Warbikers]
weapons:
  Boomstikks: {range: 12, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, 'lethal hits: non-monster/vehicle']}
  Killa Jet:
    modes:
      burna: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1, abilities: [cleave 1, extra attacks]}
      cutta: {range: melee, A: 1, WS: 3+, S: 10, AP: -3, D: D6+2, abilities: [extra attacks]}
  Snagga Klaw:
    modes:
      ranged: {range: 12, A: 1, BS: 5+, S: 7, AP: -2, D: 2, abilities: [assault, precision]}
      melee: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [cleave 2]}
pack:
  faction_keywords: [Orks]
