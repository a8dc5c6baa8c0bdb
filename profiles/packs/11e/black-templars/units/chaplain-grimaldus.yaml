# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaplain Grimaldus:
    faction: Black Templars
    points: 120
    keywords: [adeptus astartes, black templars, chaplain grimaldus, imperium, infantry, tacticus]
    save: 3+
    models:
    - name: Cenobyte Servitor
      count: 3
      toughness: 4
      wounds: 1
      leadership: 8+
      abilities: [invulnerable 4+]
      weapons: [Close combat weapon]
    - name: Chaplain Grimaldus
      toughness: 5
      wounds: 5
      leadership: 5+
      keywords: [chaplain, character, epic hero]
      abilities: [invulnerable 4+]
      weapons: [Artificer crozius, Plasma pistol]
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Litanies of the Devout: ['reroll hits: melee']
      Temple Relics (Banner of the Emperor Victorious):
        free_choice: unit
        unit: ['+1 to charge: unit includes cenobyte and if chosen']
      Temple Relics (Column from the Major Altar):
        free_choice: unit
        unit: ['+1 toughness: unit includes cenobyte and if chosen']
      Temple Relics (Water from the Stoup of Elucidation):
        free_choice: unit
        unit: ['+1 ap: melee and unit includes cenobyte and if chosen']
    can_lead: [Assault Intercessor Squad, Crusader Squad, Intercessor Squad, Sword Brethren Squad, Infernus Squad]
weapons:
  Artificer crozius: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
