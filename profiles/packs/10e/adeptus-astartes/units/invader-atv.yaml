# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Invader ATV:
    faction: Adeptus Astartes
    points: 60
    keywords: [adeptus astartes, grenades, imperium, invader atv, mounted]
    toughness: 5
    save: 3+
    wounds: 8
    leadership: 6+
    weapons: [Bolt pistol, Twin bolt rifle, Onslaught gatling cannon, Close combat weapon]
    options:
    - replace: [Onslaught gatling cannon]
      with:
      - [Multi-melta]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 5, WS: 3+, S: 4, AP: 0, D: 1}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 3+, S: 5, AP: 0, D: 1, abilities: [devastating wounds]}
  Twin bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Outrider Escort: 7c156579ff, (models): 2ddad1b836, (options): 5d199d676c}
