# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  The Red Terror:
    faction: Tyranids
    points: 120
    keywords: [burrower, character, epic hero, great devourer, mobile, monster, the red terror, tyranids, vanguard invader]
    toughness: 8
    save: 3+
    wounds: 9
    leadership: 8+
    weapons: [Gaping maw, Scything talons]
    rules:
      Swallow Whole: ['successful wounds critical on 2+: weapon gaping maw and infantry/mounted/beast', 'regain D3+2 wounds for each kill: weapon gaping maw and infantry/mounted/beast']
weapons:
  Gaping maw: {range: melee, A: 1, WS: 2+, S: 5, AP: 0, D: D3+2, abilities: [extra attacks, devastating wounds, precision]}
  Scything talons: {range: melee, A: 12, WS: 2+, S: 7, AP: -2, D: 2}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Swallow Whole: 3eef86cc8a, Subterranean Hunter: a596d790c0, (models): 486dd0b23d, (options): 7276af9fa6}
