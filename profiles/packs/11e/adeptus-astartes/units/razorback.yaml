# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Razorback:
    faction: Adeptus Astartes
    points: 95
    keywords: [adeptus astartes, dedicated transport, frame, imperium, razorback, smoke, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Armoured tracks, Twin heavy bolter]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fire Support:
        friendly: ['reroll wounds: own unit adeptus astartes and if the target is marked and it disembarked']
    options:
    - replace: [Twin heavy bolter]
      with:
      - [Twin lascannon]
    - with:
      - [Hunter-killer missile]
    - with:
      - [Storm bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D3+3, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D3+3, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
