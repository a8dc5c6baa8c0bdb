# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Indomitor Kill Team:
    faction: Deathwatch
    points: 280
    keywords: [adeptus astartes, deathwatch, explosives, gravis, imperium, indomitor kill team, infantry, kill team]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Kill Team Heavy Intercessor with Heavy Bolt Rifle
      count: 4
      weapons: [Ceramite Fists, Deathwatch heavy bolt rifle]
    - name: Kill Team Heavy Intercessor with Power Fists
      count: 3
      weapons: [Flamestorm gauntlets, Twin power fists]
    - name: Kill Team Heavy Intercessor with Melta Rifle
      count: 3
      weapons: [Bolt pistol, Melta rifle, Ceramite Fists]
    rules:
      Indomitor Doctrines: ['+1 strength: melee and charged', '+1 strength: ranged and if the target is the closest']
    options:
    - model: [Kill Team Heavy Intercessor with Heavy Bolt Rifle]
      replace: [Deathwatch heavy bolt rifle]
      with:
      - [Deathwatch heavy bolter]
      per: 5
    - model: [Kill Team Heavy Intercessor with Melta Rifle]
      replace: [Melta rifle]
      with:
      - [Multi-melta]
      up_to: 1
    - model: [Kill Team Heavy Intercessor with Power Fists]
      replace: [Flamestorm gauntlets]
      with:
      - [Auto boltstorm gauntlets, Fragstorm grenade launcher]
weapons:
  Auto boltstorm gauntlets: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol, twin-linked]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Deathwatch heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -2, D: 3, abilities: [assault, heavy, lethal hits, sustained hits 1]}
  Deathwatch heavy bolt rifle: {range: 30, A: 2, BS: 3+, S: 5, AP: -2, D: 2, abilities: [assault, heavy, lethal hits]}
  Flamestorm gauntlets:
    modes:
      ranged: {range: 12, A: 3, S: 4, AP: -1, D: 1, abilities: [blast 2, torrent, twin-linked]}
      close quarters: {range: 12, A: 3, S: 4, AP: -1, D: 1, abilities: [pistol, torrent, twin-linked]}
  Fragstorm grenade launcher: {range: 18, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
  Melta rifle:
    modes:
      standard: {range: 18, A: 1, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 2]}
      hunter: {range: 18, A: 1, BS: 2+, S: 12, AP: -3, D: D3+2, abilities: [melta 2, 'hunter: monster/vehicle']}
  Multi-melta:
    modes:
      standard: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
      hunter: {range: 18, A: 2, BS: 2+, S: 12, AP: -3, D: D3+2, abilities: [melta 3, 'hunter: monster/vehicle']}
  Twin power fists: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Close combat weapon: {weapons: [Ceramite Fists]}
  surcharges: {from_copy: 3, later: 20}
