# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chaplain Grimaldus:
    faction: Black Templars
    points: 110
    keywords: [adeptus astartes, black templars, chaplain, chaplain grimaldus, character, epic hero, grenades, grimaldus, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    models:
    - name: Cenobyte Servitor
      count: 3
      wounds: 1
      leadership: 8+
      abilities: [invulnerable 4+]
      weapons: [Close combat weapon]
      rules:
        Temple Relics (Banner of the Emperor Victorious):
          free_choice: unit
          unit: ['+1 to charge: unit includes cenobyte and if chosen']
        Temple Relics (Column from the Major Altar):
          free_choice: unit
          unit: ['+1 toughness: unit includes cenobyte and if chosen']
        Temple Relics (Water from the Stoup of Elucidation):
          free_choice: unit
          unit: ['+1 ap: melee and unit includes cenobyte and if chosen']
    - name: Chaplain Grimaldus
      wounds: 4
      leadership: 5+
      abilities: [invulnerable 4+]
      weapons: [Plasma pistol, Artificer crozius]
      rules:
        Litanies of the Devout:
          leading: ['reroll hits: melee']
        Temple Relics (Banner of the Emperor Victorious):
          free_choice: unit
          unit: ['+1 to charge: unit includes cenobyte and if chosen']
        Temple Relics (Column from the Major Altar):
          free_choice: unit
          unit: ['+1 toughness: unit includes cenobyte and if chosen']
        Temple Relics (Water from the Stoup of Elucidation):
          free_choice: unit
          unit: ['+1 ap: melee and unit includes cenobyte and if chosen']
    rules:
      Feel No Pain 5+: [feel no pain 5+]
    can_lead: [Assault Intercessor Squad, Crusader Squad, Infernus Squad, Intercessor Squad, Sword Brethren Squad, Death Company Marines, Death Company Marines with Bolt Rifles, Fortis Kill Team, Decimus Kill Team]
weapons:
  Artificer crozius: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Litanies of the Devout: 5d62a8c65e, Temple Relics: 6c78f6259e, (models): 3455b8c913, (options): b80e28f3bb, (attachments): 47d42cc44d}
