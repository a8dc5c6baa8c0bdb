# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Indomitor Kill Team:
    faction: Deathwatch
    points: 265
    keywords: [adeptus astartes, deathwatch, gravis, grenades, imperium, indomitor kill team, infantry, kill team]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Kill Team Heavy Intercessors
      count: 10
      weapons: [Bolt pistol, Deathwatch heavy bolt rifle, Close combat weapon]
    rules:
      Indomitor Doctrines: ['+2 strength: melee and charged', '+2 strength: ranged and if the target is the closest']
    options:
    - replace: [Deathwatch heavy bolt rifle]
      with:
      - [Deathwatch heavy bolter]
      per: 5
    - replace: [Bolt pistol, Deathwatch heavy bolt rifle, Close combat weapon]
      with:
      - [Flamestorm gauntlets, Twin power fists]
      up_to: 3
    - replace: [Bolt pistol, Deathwatch heavy bolt rifle, Close combat weapon]
      with:
      - [Bolt pistol, Melta rifle, Close combat weapon]
      up_to: 3
    - replace: [Flamestorm gauntlets]
      with:
      - [Auto boltstorm gauntlets, Fragstorm grenade launcher]
    - replace: [Melta rifle]
      with:
      - [Multi-melta]
      up_to: 1
weapons:
  Auto boltstorm gauntlets: {range: 18, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [twin-linked]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Deathwatch heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -2, D: 3, abilities: [assault, heavy, lethal hits, sustained hits 1]}
  Deathwatch heavy bolt rifle: {range: 30, A: 2, BS: 3+, S: 5, AP: -2, D: 2, abilities: [assault, heavy, lethal hits]}
  Flamestorm gauntlets: {range: 12, A: D6+1, S: 4, AP: 0, D: 1, abilities: [twin-linked, torrent, ignores cover]}
  Fragstorm grenade launcher: {range: 18, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Melta rifle: {range: 18, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, heavy]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2, heavy]}
  Twin power fists: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  digests: {Indomitor Doctrines: 163a84fdbc, Attached Unit: c3edb7b548, (models): 880af084bf, (options): ca9063b272}
