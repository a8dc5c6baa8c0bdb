# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Cerastus Knight Acheron:
    faction: Chaos Knights
    points: 370
    keywords: [cerastus, chaos, chaos cerastus knight acheron, chaos knights, character, knight acheron, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 28
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Twin heavy bolter, Acheron flame cannon, Reaper chainfist]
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
  faction_keywords: [Chaos Knights]
  surcharges: {from_copy: 2, later: 15}
  digests: {Searing Flames: 9ee6a9b3c4, Unrestrained Terror: bab1c4934a, Damaged: f40e2fafac, (models): 688b0976d8, (options): d64658a2ac}
