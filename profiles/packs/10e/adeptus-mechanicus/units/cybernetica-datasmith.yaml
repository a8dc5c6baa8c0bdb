# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Cybernetica Datasmith:
    faction: Adeptus Mechanicus
    points: 35
    keywords: [adeptus mechanicus, character, cybernetica datasmith, imperium, infantry, legio cybernetica, tech priest]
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
    can_lead: [Kastelan Robots]
    beside:
    - {keywords: [cybernetica datasmith]}
weapons:
  Mechanicus pistol: {range: 12, A: 1, BS: 3+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
  Power fist: {range: melee, A: 2, WS: 3+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Battle Protocols: c20c95bdfe, (models): e963bdc048, (options): 812017b1f3, (attachments): 1d5f349c7c}
