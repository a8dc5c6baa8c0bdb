# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Helbrute:
    faction: Death Guard
    points: 115
    keywords: [chaos, death guard, helbrute, nurgle, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    models:
    - name: Death Guard Helbrute
      weapons: [Multi-melta, Helbrute fist, Close combat weapon]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Diseased Malice:
        bearer: ['+1 to wound: within 3', '+1 to wound: non-within 3 and if the target is afflicted']
      Froth-spattered Frenzy:
        bearer: ['+2 attacks: melee and non-weapon close combat weapon and carries 3x melee weapon']
    options:
    - replace: [Helbrute fist]
      with:
      - [Helbrute hammer]
      - [Power scourge]
      - [Missile launcher]
      - [Helbrute fist, Combi-bolter]
      - [Helbrute fist, Heavy flamer]
    - replace: [Multi-melta]
      with:
      - [Plasma cannon]
      - [Twin autocannon]
      - [Twin lascannon]
      - [Twin heavy bolter]
      - [Helbrute fist]
      - [Helbrute fist, Combi-bolter]
      - [Helbrute fist, Heavy flamer]
weapons:
  Close combat weapon: {range: melee, A: 5, WS: 3+, S: 6, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [lethal hits, rapid fire 2]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Helbrute fist: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 3}
  Helbrute hammer: {range: melee, A: 4, WS: 3+, S: 14, AP: -3, D: D6+1}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 48, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [lethal hits, melta 2]}
  Plasma cannon: {range: 36, A: D3, BS: 3+, S: 8, AP: -3, D: 3, abilities: [blast, hazardous, lethal hits]}
  Power scourge: {range: melee, A: 8, WS: 3+, S: 7, AP: -1, D: 2}
  Twin autocannon: {range: 48, A: 2, BS: 3+, S: 10, AP: -1, D: 3, abilities: [lethal hits, twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [lethal hits, sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Death Guard]
  digests: {Diseased Malice: 08aeac145e, Froth-spattered Frenzy: 195c4bd15b, (models): 036dd4c2f1, (options): 32ea00bc98}
