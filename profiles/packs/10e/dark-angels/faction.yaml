# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  The Ravenwing:
    for: adeptus astartes and non-ravenwing and mounted/fly and mounted/vehicle
    unit: [gains keyword ravenwing]
  The Deathwing:
    for: adeptus astartes and non-deathwing and terminator/bladeguard ancient/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs/land raider/land raider crusader/land raider redeemer/repulsor/repulsor executioner/dreadnought
    unit: [gains keyword deathwing]
  Oath of Moment:
    for: adeptus astartes
    unit: ['reroll hits: if the target is the oath of moment target']
pack:
  name: Dark Angels
  date: '2026-05-20'
  parent: Adeptus Astartes
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Oath of Moment: b43bc70803
    Space Marine Chapters: a138e2d6d1
    The Unforgiven: 69bb6a34ad
    The Ravenwing: ce38f1f68d
    The Deathwing: 40b03a6d12
