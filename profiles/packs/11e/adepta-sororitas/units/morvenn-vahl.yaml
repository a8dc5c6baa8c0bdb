# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Morvenn Vahl:
    faction: Adepta Sororitas
    points: 215
    keywords: [adepta sororitas, character, epic hero, imperium, morvenn vahl, vehicle, walker]
    toughness: 7
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Lance of Illumination, Fidelis, Paragon missile launcher]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Abbess Sanctorum:
        leading: [reroll hits, reroll wounds]
      Righteous Repugnance: ['+3 attacks: weapon fidelis/weapon lance of illumination and if a miracle die is spent']
    can_lead: [Paragon Warsuits]
weapons:
  Fidelis: {range: 36, A: 3, BS: 2+, S: 6, AP: -1, D: 2, abilities: [sustained hits 1]}
  Lance of Illumination:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 5, AP: -1, D: 1, abilities: [devastating wounds]}
      strike: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
  Paragon missile launcher:
    modes:
      prioris: {range: 36, A: 2, BS: 2+, S: 9, AP: -2, D: D6}
      sanctorum: {range: 36, A: 2D6, BS: 2+, S: 4, AP: 0, D: 1, abilities: [blast]}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Abbess Sanctorum: d3c5a5cb58, Righteous Repugnance: 379cee3b8c, Supreme Commander: 35f9af666c, (models): 1100432bc2, (options): ab9d9718e4, (attachments): 887449d953}
