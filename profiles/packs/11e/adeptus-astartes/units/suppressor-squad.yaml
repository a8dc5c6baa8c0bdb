# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Suppressor Squad:
    faction: Adeptus Astartes
    played_as: Inceptor Squad
    points: 85
    keywords: [adeptus astartes, fly, grenades, imperium, infantry, jump pack, smoke, suppressor squad]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Suppressor
      count: 2
      weapons: [Close combat weapon, Bolt pistol, Accelerator autocannon]
    - name: Suppressor Sergeant
      weapons: [Accelerator autocannon, Bolt pistol, Close combat weapon]
    rules:
      Suppression Fire:
        enemy: [-1 to hit]
weapons:
  Accelerator autocannon: {range: 48, A: 3, BS: 4+, S: 8, AP: -1, D: 2, abilities: [heavy]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Astartes]
