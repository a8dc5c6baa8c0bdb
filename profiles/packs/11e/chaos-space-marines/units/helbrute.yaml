# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Helbrute:
    faction: Chaos Space Marines
    points: 125
    keywords: [chaos, helbrute, heretic astartes, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    weapons: [Multi-melta, Missile launcher, Close combat weapon]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Devoted to Destruction:
        bearer: ['+2 attacks: melee and non-weapon close combat weapon and carries 3x melee weapon']
      Dark Ascension:
        unit: ['lethal hits: own unit heretic astartes and if it made a dark pact', 'sustained hits 1: own unit heretic astartes and if it made a dark pact']
        friendly: ['lethal hits: own unit heretic astartes and if it made a dark pact', 'sustained hits 1: own unit heretic astartes and if it made a dark pact']
    options:
    - replace: [Multi-melta]
      with:
      - [Helbrute fist]
      - [Twin autocannon]
      - [Twin heavy bolter]
      - [Combi-bolter, Helbrute fist]
      - [Twin lascannon]
      - [Heavy flamer, Helbrute fist]
      - [Helbrute plasma cannon]
    - replace: [Missile launcher, Multi-melta]
      with:
      - [Helbrute fist, Heavy flamer, Helbrute hammer]
      - [Heavy flamer, 2x Helbrute fist, Combi-bolter]
      - [2x Helbrute fist]
      - [Helbrute hammer, Helbrute fist]
      - [Helbrute hammer, Combi-bolter, Helbrute fist]
      - [Twin heavy bolter, Helbrute fist]
      - [Helbrute plasma cannon, Helbrute hammer]
      - [Power scourge, Twin lascannon]
      - [2x Helbrute fist, 2x Heavy flamer]
      - [Twin autocannon, Helbrute hammer]
      - [Heavy flamer, 2x Helbrute fist]
      - [Twin heavy bolter, Combi-bolter, Helbrute fist]
      - [Heavy flamer, Helbrute fist, Twin heavy bolter]
      - [2x Combi-bolter, 2x Helbrute fist]
      - [Helbrute fist, Helbrute plasma cannon, Combi-bolter]
      - [Helbrute fist, Heavy flamer, Helbrute plasma cannon]
      - [Helbrute fist, Power scourge, Combi-bolter]
      - [Helbrute fist, Twin lascannon]
      - [Helbrute fist, Combi-bolter, Twin lascannon]
      - [Helbrute fist, Power scourge]
      - [Twin autocannon, Power scourge]
      - [Twin autocannon, Heavy flamer, Helbrute fist]
      - [Helbrute fist, Helbrute plasma cannon]
      - [Helbrute hammer, Twin heavy bolter]
      - [Power scourge, Helbrute plasma cannon]
      - [Twin lascannon, Heavy flamer, Helbrute fist]
      - [Twin lascannon, Helbrute hammer]
      - [2x Helbrute fist, Combi-bolter]
      - [Helbrute fist, Twin autocannon]
      - [Heavy flamer, Helbrute fist, Power scourge]
      - [Twin autocannon, Helbrute fist, Combi-bolter]
      - [Power scourge, Twin heavy bolter]
    - replace: [Missile launcher]
      with:
      - [Helbrute fist, Combi-bolter]
      - [Helbrute fist, Heavy flamer]
      - [Helbrute hammer]
      - [Helbrute fist]
      - [Power scourge]
weapons:
  Close combat weapon: {range: melee, A: 5, WS: 3+, S: 6, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Helbrute fist: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 3}
  Helbrute hammer: {range: melee, A: 5, WS: 4+, S: 14, AP: -3, D: D6+1}
  Helbrute plasma cannon: {range: 36, A: D3, BS: 3+, S: 8, AP: -3, D: 3, abilities: [blast, hazardous]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 48, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Power scourge: {range: melee, A: 8, WS: 3+, S: 7, AP: -1, D: 2}
  Twin autocannon: {range: 48, A: 2, BS: 3+, S: 9, AP: -1, D: 3, abilities: [twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Dark Ascension: da5639fba4, Devoted to Destruction: 195c4bd15b, (models): 8175533f7c, (options): 760b0ff130}
