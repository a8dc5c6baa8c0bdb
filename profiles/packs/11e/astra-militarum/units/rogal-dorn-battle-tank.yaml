# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Rogal Dorn Battle Tank:
    faction: Astra Militarum
    points: 260
    keywords: [astra militarum, frame, imperium, rogal dorn battle tank, smoke, squadron, vehicle]
    toughness: 12
    save: 2+
    wounds: 18
    leadership: 7+
    weapons: [Castigator gatling cannon, Heavy stubber, Armoured tracks, Twin battle cannon]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Ablative Plating:
        bearer: ['one attack does 0 damage: if used']
      Damaged:
        bearer: [damaged 6]
    options:
    - replace: [Castigator gatling cannon]
      with:
      - [Pulveriser cannon]
    - with:
      - [2x Meltagun]
      - [2x Heavy stubber]
    - replace: [Twin battle cannon]
      with:
      - [Coaxial autocannon, Oppressor cannon]
    - with:
      - [2x Multi-melta]
      - [2x Heavy bolter]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 7, AP: 0, D: 1}
  Castigator gatling cannon: {range: 24, A: 12, BS: 4+, S: 5, AP: 0, D: 1}
  Coaxial autocannon: {range: 48, A: 2, BS: 4+, S: 9, AP: -1, D: 3}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Meltagun: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Oppressor cannon: {range: 72, A: D6+3, BS: 4+, S: 12, AP: -2, D: 3, abilities: [blast]}
  Pulveriser cannon: {range: 24, A: D6, BS: 4+, S: 9, AP: -3, D: 3, abilities: [blast]}
  Twin battle cannon: {range: 48, A: D6+3, BS: 4+, S: 10, AP: -1, D: 3, abilities: [blast, twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 2, later: 15}
  digests: {Ablative Plating: 76759c33d2, Damaged: cafdb94a26, (models): 3a7055a8fa, (options): d47fe6f330}
