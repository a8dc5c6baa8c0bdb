# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kastelan Robots:
    faction: Adeptus Mechanicus
    points: 180
    keywords: [adeptus mechanicus, imperium, kastelan robots, legio cybernetica, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 7
    leadership: 7+
    models:
    - name: Kastelan Robot
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Incendine combustor, Twin Kastelan fist]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Robotic Bodyguard: ['feel no pain 4+: led and own cybernetica datasmith']
      Repulsor Grid:
        bearer: ['1 mortal wound per save of 6: ranged']
    sizes:
    - {models: [2], points: 180}
    - {models: [4], points: 360}
    options:
    - replace: [Twin Kastelan fist]
      with:
      - [Kastelan phosphor blaster, Kastelan fist]
      - [Close combat weapon, Twin Kastelan phosphor blaster]
    - replace: [Incendine combustor]
      with:
      - [Heavy phosphor blaster]
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy phosphor blaster: {range: 36, A: 3, BS: 4+, S: 6, AP: -1, D: 2, abilities: [ignores cover]}
  Incendine combustor: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Kastelan fist: {range: melee, A: 4, WS: 4+, S: 12, AP: -2, D: 3}
  Kastelan phosphor blaster: {range: 24, A: 3, BS: 4+, S: 6, AP: -1, D: 1, abilities: [ignores cover]}
  Twin Kastelan fist: {range: melee, A: 4, WS: 4+, S: 12, AP: -2, D: 3, abilities: [twin-linked]}
  Twin Kastelan phosphor blaster: {range: 24, A: 3, BS: 4+, S: 6, AP: -1, D: 1, abilities: [ignores cover, twin-linked]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Robotic Bodyguard: 2db20b319f, Repulsor Grid: 552169a9bc, (models): 4b717956cb, (options): 70de0be951}
