# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cybernetica Datasmith:
    faction: Adeptus Mechanicus
    points: 20
    keywords: [adeptus mechanicus, character, cybernetica datasmith, imperium, legio cybernetica, tech priest, vehicle]
    toughness: 4
    save: 2+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Power fist, Mechanicus pistol]
    rules:
      Battle Protocols (Protector):
        free_choice: unit
        leading: ['+2 attacks: ranged and own kastelan robots and non-own character and if chosen']
      Battle Protocols (Conqueror):
        free_choice: unit
        leading: ['+2 attacks: melee and own kastelan robots and non-own character and if chosen']
      Battle Protocols (Aegis):
        free_choice: unit
        leading: ['+1 toughness: own kastelan robots and non-own character and if chosen']
    can_support: [Kastelan Robots]
weapons:
  Mechanicus pistol: {range: 12, A: 1, BS: 3+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
  Power fist: {range: melee, A: 2, WS: 3+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Support: fd371ed66a, Battle Protocols: c20c95bdfe, Data-severed: a6bdfc23da, (models): e963bdc048, (options): 812017b1f3, (attachments): 5aa3052268}
