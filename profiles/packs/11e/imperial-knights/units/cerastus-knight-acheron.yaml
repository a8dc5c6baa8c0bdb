# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cerastus Knight Acheron:
    faction: Imperial Knights
    points: 380
    keywords: [cerastus, cerastus knight acheron, character, imperial knights, imperium, knight acheron, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 28
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Reaper chainfist, Twin heavy bolter, Acheron flame cannon]
    rules:
      Deadly Demise D6+2: [deadly demise D6+2]
      Searing Flames:
        friendly: ['ignores cover: ranged and if the target is marked']
      Damaged: [damaged 10]
weapons:
  Acheron flame cannon: {range: 18, A: 2D6, S: 8, AP: -1, D: 2, abilities: [ignores cover, torrent]}
  Reaper chainfist:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 9, AP: -3, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 14, AP: -4, D: 6}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 15}
  digests: {Acheron’s Duty: 8f096c2dfc, Searing Flames: 9ee6a9b3c4, Damaged: f40e2fafac, (models): 57035a119f, (options): d986e379c2}
