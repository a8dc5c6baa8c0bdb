# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wraithguard:
    faction: Aeldari
    points: 145
    keywords: [aeldari, asuryani, infantry, wraith construct, wraithguard, ynnari]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 8+
    models: 5
    weapons: [Wraithcannon, Close combat weapon]
    rules:
      Psychic Guidance: ['+1 to hit: if a psyker is within 12 inches']
    options:
    - replace: [Wraithcannon]
      with:
      - [D-scythe]
      all: true
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1}
  D-scythe: {range: 12, A: D6, S: 7, AP: -3, D: 1, abilities: [torrent]}
  Wraithcannon: {range: 18, A: 1, BS: 4+, S: 14, AP: -4, D: D6+1}
pack:
  faction_keywords: [Asuryani]
  without: [Battle Focus]
  digests: {War Construct: bbf737b6bc, Psychic Guidance: 3c79ef7334, (models): bfa98817f2, (options): b66a42baea}
