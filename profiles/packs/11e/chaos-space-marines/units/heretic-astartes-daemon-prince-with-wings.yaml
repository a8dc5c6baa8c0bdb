# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Heretic Astartes Daemon Prince with Wings:
    faction: Chaos Space Marines
    points: 170
    keywords: [chaos, character, daemon, daemon prince with wings, fly, heretic astartes, heretic astartes daemon prince with wings, monster]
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
      Daemonic Allegiance (Khorne): ['+2 strength: weapon hellforged weapons and if chosen']
      Daemonic Allegiance (Tzeentch): ['+3 attacks: weapon infernal cannon and if chosen']
      Daemonic Allegiance (Nurgle): ['+1 toughness: if chosen']
weapons:
  Hellforged weapons:
    modes:
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3}
      sweep: {range: melee, A: 14, WS: 2+, S: 6, AP: 0, D: 1}
  Infernal cannon: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Daemonic Destruction: 2581cb61ba, Flying Horror: 4b685f2799, Daemonic Allegiance: a49a3ef594, (models): 56789afb5f, (options): ef248b9fea}
