# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Focus of Hatred: ['reroll hits: own heretic astartes and non-own damned and if the target is the chosen foe']
  Contemptuous Disregard:
    source: stratagem
    cp: 1
    for: heretic astartes and non-damned
    unit: [-1 ap taken]
  Let the Galaxy Burn:
    source: stratagem
    cp: 1
    for: heretic astartes and non-tzeentch
    unit: ['ignores cover: ranged', 'attacks 6: ranged and weapon with torrent']
  Bringers of Despair:
    source: stratagem
    cp: 1
    for: heretic astartes and non-damned
    unit: ['fights first: if the target is the chosen foe']
  Black Crusade:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry/mounted and non-damned
    unit: ['assault: ranged', 'devastating wounds: weapon bolt pistol/weapon boltgun/weapon combi-bolter and if fewer than six wounds have come of it']
pack:
  name: Veterans of the Long War
  points: 2
  enhancements:
    Warmaster's Gift:
      points: 15
      for: chaos lord
      rules:
        Warmaster's Gift:
          bearer: ['successful wounds critical on 5+: if the target is the chosen foe']
    Eager for Vengeance:
      points: 20
      for: heretic astartes and non-damned
      rules:
        Eager for Vengeance: ['+1 to hit: if it fell back and the target is the chosen foe']
        Eager for Vengeance (Charge): ['+1 to charge: if the target is the chosen foe']
    Mark of Legend:
      points: 10
      for: heretic astartes and non-damned
      rules:
        Mark of Legend (Attack):
          bearer: ['reroll one hit or wound: if used']
        Mark of Legend (Save):
          bearer: ['reroll one save: if used']
    Eye of Abaddon: {points: 15, for: heretic astartes and non-damned}
  digests: {Focus of Hatred: 2f0924808c, Contemptuous Disregard: 8961f0c696, Let the Galaxy Burn: 5d1eb1545a, Bringers of Despair: e35e45c6b6, Endless Ire: 5a4cadd14a, Black Crusade: 59862f20b4, Millennia of Experience: e74a154ea2, Warmaster’s Gift: 63cb9bf7cb, Eager for Vengeance: 6323bc230c, Eye of Abaddon: 80a9328116, Mark of Legend: da6ace9e4a}
