# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Razorback:
    faction: Grey Knights
    points: 75
    keywords: [dedicated transport, frame, grey knights, imperium, razorback, smoke, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Twin heavy bolter, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fire Focus:
        friendly: ['+1 ap: if the target is marked and it disembarked']
    options:
    - replace: [Twin heavy bolter]
      with:
      - [Twin lascannon]
    - with:
      - [Storm bolter]
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Grey Knights]
  without: [Gate of Infinity]
  surcharges: {from_copy: 4, later: 10}
  digests: {Fire Focus: 985eceecda, (models): 0caa6ba015, (options): ca795a8737}
