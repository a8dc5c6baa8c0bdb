# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Helbrute:
    faction: Thousand Sons
    points: 110
    keywords: [chaos, helbrute, thousand sons, tzeentch, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Close combat weapon, Multi-melta, Missile launcher]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Devoted to Destruction:
        bearer: ['+2 attacks: melee and non-weapon close combat weapon and carries 3x melee weapon']
    options:
    - replace: [Missile launcher, Multi-melta]
      with:
      - [2x Helbrute fist, Inferno combi-bolter, Heavy flamer]
      - [Twin lascannon, Inferno combi-bolter, Helbrute fist]
      - [Helbrute fist, Twin inferno heavy bolter]
      - [Power scourge, Helbrute fist]
      - [Helbrute fist, Helbrute hammer, Heavy flamer]
      - [Power scourge, Twin lascannon]
      - [Twin autocannon, Helbrute fist, Inferno combi-bolter]
      - [2x Helbrute fist, 2x Heavy flamer]
      - [Twin inferno heavy bolter, Power scourge]
      - [Helbrute plasma cannon, Helbrute fist, Heavy flamer]
      - [Twin autocannon, Power scourge]
      - [Helbrute hammer, Twin lascannon]
      - [Helbrute hammer, Inferno combi-bolter, Helbrute fist]
      - [Twin lascannon, Helbrute fist]
      - [Helbrute plasma cannon, Power scourge]
      - [Helbrute fist, Twin lascannon, Heavy flamer]
      - [Helbrute hammer, Twin inferno heavy bolter]
      - [2x Helbrute fist]
      - [Helbrute plasma cannon, Helbrute hammer]
      - [Inferno combi-bolter, Helbrute fist, Power scourge]
      - [Helbrute fist, Helbrute plasma cannon]
      - [2x Helbrute fist, Inferno combi-bolter]
      - [Twin autocannon, Heavy flamer, Helbrute fist]
      - [Inferno combi-bolter, Helbrute fist, Twin inferno heavy bolter]
      - [Helbrute hammer, Helbrute fist]
      - [Helbrute fist, Helbrute plasma cannon, Inferno combi-bolter]
      - [Twin autocannon, Helbrute fist]
      - [Helbrute fist, Heavy flamer, Power scourge]
      - [Heavy flamer, 2x Helbrute fist]
      - [Helbrute fist, Twin inferno heavy bolter, Heavy flamer]
      - [Twin autocannon, Helbrute hammer]
      - [2x Inferno combi-bolter, 2x Helbrute fist]
    - replace: [Missile launcher]
      with:
      - [Helbrute hammer]
      - [Heavy flamer, Helbrute fist]
      - [Helbrute fist]
      - [Helbrute fist, Inferno combi-bolter]
      - [Power scourge]
    - replace: [Multi-melta]
      with:
      - [Twin lascannon]
      - [Helbrute fist]
      - [Helbrute fist, Inferno combi-bolter]
      - [Twin autocannon]
      - [Heavy flamer, Helbrute fist]
      - [Twin inferno heavy bolter]
      - [Helbrute plasma cannon]
weapons:
  Close combat weapon: {range: melee, A: 5, WS: 3+, S: 6, AP: 0, D: 1}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -2, D: 1, abilities: [ignores cover, torrent]}
  Helbrute fist: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 3}
  Helbrute hammer: {range: melee, A: 5, WS: 4+, S: 14, AP: -3, D: D6+1}
  Helbrute plasma cannon: {range: 36, A: D3, BS: 3+, S: 8, AP: -3, D: 3, abilities: [blast, hazardous]}
  Inferno combi-bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: -2, D: 1, abilities: [rapid fire 2]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 48, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Power scourge: {range: melee, A: 8, WS: 3+, S: 7, AP: -1, D: 2}
  Twin autocannon: {range: 48, A: 2, BS: 3+, S: 9, AP: -2, D: 3, abilities: [twin-linked]}
  Twin inferno heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -2, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  digests: {Terrifying Assault: ed3462d52d, Devoted to Destruction: 195c4bd15b, (models): 8175533f7c, (options): 1990b6c783}
