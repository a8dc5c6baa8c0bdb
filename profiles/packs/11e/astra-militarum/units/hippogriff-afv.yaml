# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hippogriff AFV:
    faction: Astra Militarum
    points: 70
    keywords: [astra militarum, frame, hippogriff afv, imperium, smoke, squadron, vehicle]
    toughness: 8
    save: 3+
    wounds: 7
    leadership: 7+
    weapons: [Vigilator cannon, Heavy stubber, Armoured hull]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
    sizes:
    - {models: [1], points: 70}
    - {models: [2], points: 140}
    options:
    - replace: [Vigilator cannon]
      with:
      - [Melta cannon]
      - [Chiron gatling cannon]
      - [Lascannon]
    - replace: [Heavy stubber]
      with:
      - [Meltagun]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1}
  Chiron gatling cannon: {range: 24, A: 12, BS: 4+, S: 5, AP: 0, D: 1, abilities: [assault]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [assault, rapid fire 3]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1, abilities: [assault]}
  Melta cannon: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2, assault]}
  Meltagun: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [assault, melta 2]}
  Vigilator cannon: {range: 36, A: D6, BS: 4+, S: 8, AP: -1, D: 2, abilities: [assault, blast]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Convoy Escort Vehicle: df17b7b1ab, (models): 6dcc1c83c4, (options): c25e2b3545}
