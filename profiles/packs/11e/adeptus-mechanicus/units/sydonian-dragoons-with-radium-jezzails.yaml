# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sydonian Dragoons with Radium Jezzails:
    faction: Adeptus Mechanicus
    points: 55
    keywords: [adeptus mechanicus, dragoons with radium jezzails, imperium, skitarii, smoke, sydonian, sydonian dragoons with radium jezzails, vehicle, walker]
    toughness: 7
    save: 3+
    wounds: 7
    leadership: 7+
    models:
    - name: Sydonian Dragoon
      abilities: [invulnerable 5+]
      weapons: [Phosphor serpenta, Radium jezzail, Ironstrider feet]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Stealth:
        bearer: [stealth]
      Focused Hunters: ['reroll hits: if the target is marked']
    sizes:
    - {models: [1], points: 55}
    - {models: [2], points: 95}
    - {models: [3], points: 140}
weapons:
  Ironstrider feet: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1}
  Phosphor serpenta: {range: 18, A: 1, BS: 4+, S: 5, AP: -1, D: 2, abilities: [ignores cover, pistol]}
  Radium jezzail: {range: 36, A: 1, BS: 4+, S: 5, AP: -2, D: 3, abilities: [anti-infantry 3+, heavy, precision]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Focused Hunters: 7b9b7af63e, Broad Spectrum Data-tether: 3c24d058be, (models): 40d3eacfea, (options): 65e8cb6cbd}
