# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Harridan:
    faction: Tyranids
    points: 610
    keywords: [aircraft, fly, great devourer, harridan, monster, titanic, transport, tyranids]
    toughness: 10
    save: 3+
    wounds: 30
    leadership: 8+
    weapons: [Gargantuan scything talons, 2x Dire bio-cannon]
    rules:
      Deadly Demise 2D6:
        bearer: [deadly demise 2D6]
      Frenzied Metabolism:
        bearer: ['+1 to wound: ranged and if used']
      Frenzied Metabolism (Rolls 2+):
        bearer: ['suffers D3 mortal wounds afterwards: ranged and if it rolls 2+']
      Damaged:
        bearer: [damaged 10]
      Hover: [can hover]
weapons:
  Dire bio-cannon: {range: 48, A: D6+6, BS: 3+, S: 10, AP: -3, D: 3, abilities: [blast]}
  Gargantuan scything talons: {range: melee, A: 6, WS: 3+, S: 14, AP: -2, D: D6}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Frenzied Metabolism: 172e56a5c4, Damaged: 1ea3f7cc48, (models): dd28b8e2f5, (options): 53d0a7a0b1}
