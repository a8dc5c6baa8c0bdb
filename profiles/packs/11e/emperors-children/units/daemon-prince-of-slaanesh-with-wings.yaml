# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Daemon Prince of Slaanesh with Wings:
    faction: Emperor’s Children
    points: 205
    keywords: [chaos, character, daemon, daemon prince of slaanesh with wings, daemon prince with wings, emperor's children, fly, monster, slaanesh]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Infernal cannon, Hellforged weapons]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Daemonic Destruction:
        unit: ['10x 1 mortal wound on 4+ up to 6: melee and charged and own wounds left 10+', '9x 1 mortal wound on 4+ up to 6: melee and charged and own wounds left 9+ and non-own wounds left 10+', '8x 1 mortal wound on 4+ up to 6: melee and charged and own wounds left 8+ and non-own wounds left 9+', '7x 1 mortal wound on 4+ up to 6: melee and charged and own wounds left 7+ and non-own wounds left 8+', '6x 1 mortal wound on 4+: melee and charged and own wounds left 6+ and non-own wounds left 7+', '5x 1 mortal wound on 4+: melee and charged and own wounds left 5+ and non-own wounds left 6+', '4x 1 mortal wound on 4+: melee and charged and own wounds left 4+ and non-own wounds left 5+', '3x 1 mortal wound on 4+: melee and charged and own wounds left 3+ and non-own wounds left 4+', '2x 1 mortal wound on 4+: melee and charged and own wounds left 2+ and non-own wounds left 3+', '1 mortal wound on 4+: melee and charged and non-own wounds left 2+']
      Stimulated by Pain: ['-1 damage taken: allocated']
weapons:
  Hellforged weapons:
    modes:
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3}
      sweep: {range: melee, A: 14, WS: 2+, S: 6, AP: 0, D: 1}
  Infernal cannon: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Emperor’s Children]
  surcharges: {from_copy: 2, later: 20}
  digests: {Daemonic Destruction: 2581cb61ba, Stimulated by Pain: 29e2f17b1b, (models): f9e3f4623a, (options): d591cf1528}
