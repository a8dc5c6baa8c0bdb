# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Solitaire:
    faction: Aeldari
    points: 105
    keywords: [aeldari, character, epic hero, harlequins, infantry, solitaire]
    toughness: 3
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Solitaire weapons]
    rules:
      Lone Operative: [lone operative]
      Fights First: [fights first]
      Stealth: [stealth]
      Blitz: ['+3 attacks: weapon solitaire weapons and if used']
weapons:
  Solitaire weapons: {range: melee, A: 9, WS: 2+, S: 6, AP: -2, D: 2, abilities: [precision]}
pack:
  faction_keywords: [Harlequins]
  wargear:
    Flip Belt: {}
  digests: {Blitz: f901363838, Blur of Movement: 585b4b8ee0, Path of Damnation: 5c0bbe92ff, Flip Belt: 4b2c819301, (models): 8b3c12d219, (options): b895b5159d}
