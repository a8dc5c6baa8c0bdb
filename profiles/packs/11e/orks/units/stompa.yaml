# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Stompa:
    faction: Orks
    points: 700
    keywords: [frame, orks, stompa, titanic, towering, transport, vehicle, walker]
    toughness: 14
    save: 2+
    wounds: 30
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [5x Big shoota, Deffkannon and Supa-rokkits, Mega-choppa, Skorcha, Supa-gatler]
    rules:
      Damaged:
        bearer: [damaged 10]
      Deadly Demise 2D6:
        bearer: [deadly demise 2D6]
      Waaagh! Effigy: [invulnerable 5+, 'assault: ranged', gains keyword riled up]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Deffkannon and Supa-rokkits: {range: 72, A: 12, BS: 5+, S: 14, AP: -3, D: D6+2, abilities: [blast 2]}
  Mega-choppa: {range: melee, A: 6, WS: 3+, S: 24, AP: -4, D: 10, abilities: [cleave 4]}
  Skorcha: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Supa-gatler:
    modes:
      aimed: {range: 24, A: 30, BS: 5+, S: 7, AP: -2, D: 2, abilities: ['lethal hits: non-monster/vehicle', sustained hits 1]}
      point blank: {range: 12, A: 3D6+3, S: 7, AP: -2, D: 2, abilities: [torrent]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 2, later: 100}
