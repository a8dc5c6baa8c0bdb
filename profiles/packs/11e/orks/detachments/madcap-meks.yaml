# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Unpredictable Genius (Rolled 1):
    for: big mek/mek gunz/morkanaut/wazbom blastajet
    enemy: ['invulnerable 4+: ranged and if rolled']
  Unpredictable Genius (Rolled 4):
    for: big mek/mek gunz/morkanaut/wazbom blastajet
    unit: ['+1 to hit: ranged and if rolled']
  Unpredictable Genius (Rolled 5):
    for: big mek/mek gunz/morkanaut/wazbom blastajet
    unit: ['ignores cover: ranged and if rolled']
    enemy: ['gains keyword fly: if rolled']
  Unpredictable Genius (Rolled 6):
    for: big mek/mek gunz/morkanaut/wazbom blastajet
    enemy: ['-1 toughness: ranged and if rolled']
  Vindictive Artillerists (Lethal Hits):
    source: stratagem
    cp: 1
    for: mek gunz
    unit: ['lethal hits: ranged']
  Vindictive Artillerists (Sustained Hits):
    source: stratagem
    cp: 1
    for: mek gunz
    unit: ['sustained hits 1: ranged']
  Vindictive Artillerists (Both):
    source: stratagem
    cp: 1
    for: mek gunz
    unit: ['lethal hits: ranged', 'sustained hits 1: ranged', 'hazardous: ranged']
pack:
  name: Madcap Meks
  points: 1
  enhancements:
    Mekwaaagh! Mastermind:
      points: 30
      for: big mek
      rules:
        Mekwaaagh! Mastermind: [invulnerable 5+, 'assault: ranged', gains keyword riled up]
    Temperamental Shokka:
      points: 20
      for: big mek with shokk attack gun
      upgrade: true
      up_to: 3
      rules:
        Temperamental Shokka (Rolled 1):
          bearer: ['torrent: weapon shokk attack gun and if rolled']
        Temperamental Shokka (Rolled 2 to 5):
          bearer: ['+1 attacks: weapon shokk attack gun and if rolled']
        Temperamental Shokka (Rolled 6):
          bearer: ['sustained hits 2: weapon shokk attack gun and if rolled']
    Enhanced Runt-maw: {points: 10, for: big mek with shokk attack gun, upgrade: true, up_to: 3}
