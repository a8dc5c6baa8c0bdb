# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Razorback:
    faction: Adeptus Astartes
    points: 95
    keywords: [adeptus astartes, dedicated transport, imperium, razorback, smoke, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Twin heavy bolter, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fire Support:
        friendly: ['reroll wounds: ranged and if the target is marked and it disembarked']
    options:
    - with:
      - [Storm bolter]
    - with:
      - [Hunter-killer missile]
    - replace: [Twin heavy bolter]
      with:
      - [Twin lascannon]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Fire Support: bc3e8b6d1d, One Shot: b4fcb74464, (models): 0caa6ba015, (options): ca795a8737}
