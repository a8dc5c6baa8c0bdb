# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Helbrute:
    faction: World Eaters
    points: 120
    keywords: [chaos, helbrute, khorne, vehicle, walker, world eaters]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    weapons: [Close combat weapon, Multi-melta, Missile launcher]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Devoted to Destruction:
        bearer: ['+2 attacks: melee and non-weapon close combat weapon and carries 3x melee weapon']
      Frenzy:
        bearer: [fights again when attacked]
    options:
    - replace: [Multi-melta]
      with:
      - [Twin autocannon]
      - [Helbrute fist]
      - [Twin heavy bolter]
      - [Helbrute fist, Heavy flamer]
      - [Plasma cannon]
      - [Twin lascannon]
      - [Helbrute fist, Combi-bolter]
    - replace: [Missile launcher, Multi-melta]
      with:
      - [Helbrute fist, Combi-bolter, Twin heavy bolter]
      - [Helbrute fist, Twin lascannon]
      - [Power scourge, Plasma cannon]
      - [Twin heavy bolter, Helbrute hammer]
      - [Helbrute fist, Twin heavy bolter]
      - [Twin autocannon, Helbrute fist, Combi-bolter]
      - [Helbrute fist, Power scourge]
      - [Helbrute hammer, Helbrute fist, Combi-bolter]
      - [Helbrute fist, Heavy flamer, Power scourge]
      - [2x Heavy flamer, 2x Helbrute fist]
      - [Twin autocannon, Helbrute fist]
      - [2x Combi-bolter, 2x Helbrute fist]
      - [Helbrute fist, Plasma cannon]
      - [Power scourge, Twin autocannon]
      - [Plasma cannon, Helbrute fist, Combi-bolter]
      - [Helbrute hammer, Twin autocannon]
      - [Combi-bolter, Helbrute fist, Twin lascannon]
      - [2x Helbrute fist, Heavy flamer]
      - [2x Helbrute fist, Combi-bolter]
      - [Twin lascannon, Helbrute hammer]
      - [Heavy flamer, 2x Helbrute fist, Combi-bolter]
      - [Helbrute hammer, Heavy flamer, Helbrute fist]
      - [Combi-bolter, Power scourge, Helbrute fist]
      - [Twin heavy bolter, Heavy flamer, Helbrute fist]
      - [Helbrute fist, Helbrute hammer]
      - [Heavy flamer, Helbrute fist, Plasma cannon]
      - [Heavy flamer, Twin autocannon, Helbrute fist]
      - [Helbrute fist, Twin lascannon, Heavy flamer]
      - [Power scourge, Twin heavy bolter]
      - [Plasma cannon, Helbrute hammer]
      - [Twin lascannon, Power scourge]
      - [2x Helbrute fist]
    - replace: [Missile launcher]
      with:
      - [Power scourge]
      - [Helbrute fist]
      - [Helbrute fist, Combi-bolter]
      - [Heavy flamer, Helbrute fist]
      - [Helbrute hammer]
weapons:
  Close combat weapon: {range: melee, A: 6, WS: 3+, S: 6, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 4+, S: 5, AP: -1, D: 1, abilities: [rapid fire 4]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Helbrute fist: {range: melee, A: 6, WS: 3+, S: 12, AP: -2, D: 3}
  Helbrute hammer: {range: melee, A: 6, WS: 4+, S: 14, AP: -3, D: D6+1}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 4+, S: 9, AP: -2, D: D6, abilities: [rapid fire 1]}
      frag: {range: 48, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast, rapid fire 3]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2, rapid fire 1]}
  Plasma cannon: {range: 36, A: D3, BS: 4+, S: 8, AP: -3, D: 3, abilities: [blast, hazardous, rapid fire D3]}
  Power scourge: {range: melee, A: 10, WS: 3+, S: 7, AP: -1, D: 2}
  Twin autocannon: {range: 48, A: 2, BS: 4+, S: 9, AP: -1, D: 3, abilities: [rapid fire 2, twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1, abilities: [rapid fire 1, twin-linked]}
pack:
  faction_keywords: [World Eaters]
  digests: {Devoted to Destruction: 195c4bd15b, Frenzy: 5502ca3061, (models): 8175533f7c, (options): 306d9942fa}
