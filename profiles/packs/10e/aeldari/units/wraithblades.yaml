# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wraithblades:
    faction: Aeldari
    points: 150
    keywords: [aeldari, asuryani, infantry, wraith construct, wraithblades]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 8+
    models:
    - name: Wraithblade
      count: 5
      weapons: [Ghostswords]
    rules:
      Malevolent Souls: [fight on death 3+]
      Psychic Guidance: ['+1 to hit: if a psyker is within 12 inches']
    options:
    - replace: [Ghostswords]
      with:
      - {weapons: [Ghostaxe], rules: {Forceshield: {source: wargear, bearer: [invulnerable 4+]}}}
      all: true
weapons:
  Ghostaxe: {range: melee, A: 3, WS: 4+, S: 7, AP: -2, D: 2}
  Ghostswords: {range: melee, A: 5, WS: 4+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Asuryani]
  without: [Battle Focus]
  wargear:
    Forceshield: {rules: {Forceshield: {bearer: [invulnerable 4+]}}}
  digests: {Malevolent Souls: b5414f484b, Psychic Guidance: 3c79ef7334, Forceshield: d7b3d403df, (models): f602cb4edc, (options): d597e322a8}
