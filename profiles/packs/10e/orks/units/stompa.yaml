# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Stompa:
    faction: Orks
    points: 800
    keywords: [orks, stompa, titanic, towering, transport, vehicle, walker]
    toughness: 14
    save: 2+
    wounds: 30
    leadership: 6+
    abilities: [invulnerable 6+]
    weapons: [3x Big shoota, Deffkannon, Skorcha, Supa-gatler, Supa-rokkits, Twin big shoota, Mega-choppa]
    rules:
      Deadly Demise 2D6:
        bearer: [deadly demise 2D6]
      Damaged:
        bearer: [damaged 10]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Deffkannon: {range: 72, A: 3D6, BS: 5+, S: 14, AP: -3, D: D6, abilities: [blast]}
  Mega-choppa:
    modes:
      sweep: {range: melee, A: 18, WS: 3+, S: 10, AP: -2, D: 3}
      strike: {range: melee, A: 6, WS: 3+, S: 24, AP: -5, D: 10}
  Skorcha: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Supa-gatler: {range: 24, A: 20, BS: 5+, S: 7, AP: -1, D: 2, abilities: [sustained hits 1]}
  Supa-rokkits: {range: 100, A: D6, BS: 5+, S: 12, AP: -3, D: D6+2, abilities: [blast]}
  Twin big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [twin-linked, rapid fire 2]}
pack:
  faction_keywords: [Orks]
  digests: {Waaagh! Effigy: f362379ae5, Stompin’ Forward: a36322d22a, Damaged: 68df619535, (models): 59b962b714, (options): 759430ea44}
