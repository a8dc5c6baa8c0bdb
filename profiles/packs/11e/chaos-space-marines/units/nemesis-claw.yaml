# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Nemesis Claw:
    faction: Chaos Space Marines
    points: 105
    keywords: [chaos, grenades, heretic astartes, infantry, nemesis claw, psyker]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Legionary
      count: 4
      weapons: [Bolt pistol, Boltgun, Close combat weapon]
    - name: Visionary
      weapons: [Bolt pistol, Nostraman chainblade]
    rules:
      Stealth:
        bearer: [stealth]
      Visions of Suffering: ['+1 to hit: enemy below full', '+1 to wound: enemy below full and enemy below half']
    sizes:
    - {models: [4, 1], points: 105}
    - {models: [9, 1], points: 190}
    options:
    - model: [Legionary]
      replace: [Boltgun]
      with:
      - [Accursed weapon]
      - [Nostraman chainglaive]
      - [Paired accursed weapons]
      - [Astartes chainsword]
      up_to: 4
      limits:
      - {of: [Accursed weapon], up_to: 1}
      - {of: [Nostraman chainglaive], up_to: 1}
      - {of: [Paired accursed weapons], up_to: 1}
    - model: [Legionary]
      replace: [Boltgun]
      with:
      - [Flamer]
      - [Meltagun]
      - [Plasma gun]
      up_to: 1
    - model: [Legionary]
      replace: [Boltgun]
      with:
      - [Heavy bolter]
      - [Missile launcher]
      per: 10
    - model: [Legionary]
      replace: [Boltgun]
      with:
      - [Astartes chainsword]
    - model: [Visionary]
      replace: [Nostraman chainblade]
      with:
      - [Accursed weapon]
      - [Power fist]
    - model: [Visionary]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
weapons:
  Accursed weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, sustained hits 1]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 4+, S: 9, AP: -2, D: D6, abilities: [heavy]}
      frag: {range: 48, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast, heavy]}
  Nostraman chainblade: {range: melee, A: 5, WS: 3+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
  Nostraman chainglaive: {range: melee, A: 4, WS: 3+, S: 8, AP: -2, D: 1, abilities: [sustained hits 1]}
  Paired accursed weapons: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  wargear:
    Voice Eater: {}
  digests: {Visions of Suffering: affb9ce8bf, Attached Unit: 63b1be87b8, Voice Eater: d45d5b043a, (models): d7d21c6ad6, (options): 25dc8da739}
