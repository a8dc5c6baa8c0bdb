# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sisters of Battle Immolator:
    faction: Agents of the Imperium
    points: 100
    keywords: [agents of the imperium, dedicated transport, imperium, ordo hereticus, sisters of battle immolator, smoke, transport, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Heavy bolter, Immolation flamers, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Purge and Cleanse:
        friendly: ['ignores cover: ranged and if the target is marked']
    options:
    - replace: [Immolation flamers]
      with:
      - [Twin multi-melta]
      - [Twin heavy bolter]
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Immolation flamers: {range: 18, A: 2D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 2, twin-linked]}
  Twin multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, twin-linked]}
pack:
  faction_keywords: [Agents of the Imperium]
  surcharges: {as_ally: [15]}
  digests: {Purge and Cleanse: 9d15862855, One Shot: b4fcb74464, (models): d77edf3410, (options): dc3758a1bd}
