# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Mutalith Vortex Beast:
    faction: Thousand Sons
    points: 170
    keywords: [chaos, monster, mutalith vortex beast, mutant, thousand sons, tzeentch]
    toughness: 10
    save: 4+
    wounds: 13
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Warp vortex, Mutalith claws, Betentacled maw]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Mutating Vortex: ['1 mortal wound on 2-3 or D3 on 4-5 or D6 on 6: within 6 and if used']
      Damaged:
        bearer: [damaged 4]
weapons:
  Betentacled maw: {range: melee, A: 15, WS: 3+, S: 7, AP: 0, D: 1}
  Mutalith claws: {range: melee, A: 5, WS: 3+, S: 10, AP: -2, D: 3}
  Warp vortex:
    modes:
      torrent: {range: 18, A: 2D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
      blast: {range: 24, A: D6+3, BS: 3+, S: 9, AP: -2, D: 2, abilities: [blast]}
      beam: {range: 36, A: 1, BS: 3+, S: 18, AP: -3, D: D6+6, abilities: [devastating wounds]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  surcharges: {from_copy: 3, later: 20}
  digests: {Mutating Vortex: ab95cef210, Immaterial Flare: ea4b757ff0, Damaged: e89ea3e0d8, (models): 5c19fa1e1e, (options): b633e0f18d}
