# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Big Mek Dakkarig:
    faction: Orks
    points: 160
    keywords: [big mek, big mek dakkarig, character, orks, vehicle, walker]
    toughness: 8
    save: 3+
    wounds: 11
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Blitzkannon, Multi-busta Launcha, Stompy Feet]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Even More Dakka:
        unit: ['sustained hits 1: ranged and own unit riled up', 'sustained hits 1: ranged and if it is riled up']
      Blitz Dem Gitz!:
        unit: ['+6 attacks: ranged and weapon blitzkannon and non-monster/vehicle and non-overwatch']
weapons:
  Blitzkannon: {range: 24, A: 8, BS: 4+, S: 7, AP: -2, D: 2, abilities: [ignores cover, 'lethal hits: non-monster/vehicle']}
  Multi-busta Launcha: {range: 24, A: 6, BS: 5+, S: 10, AP: -2, D: 3, abilities: [ignores cover, lethal hits]}
  Stompy Feet: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 1}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 20}
