# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  High Marshal Helbrecht:
    faction: Black Templars
    points: 125
    keywords: [adeptus astartes, black templars, chapter master, character, epic hero, explosives, high marshal helbrecht, imperium, infantry, tacticus]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Sword of the High Marshals, Ferocity]
    rules:
      High Marshal:
        unit: ['D3 mortal wounds on 2-3 or 3 on 4-5 or D3+3 on 6: melee']
      Crusade of Wrath:
        unit: ['+1 attacks: melee', '+1 strength: melee']
    can_lead: [Assault Intercessor Squad, Crusader Squad, Intercessor Squad, Sword Brethren Squad, Bladeguard Veteran Squad, Company Heroes]
weapons:
  Ferocity: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [anti-infantry 4+, devastating wounds]}
  Sword of the High Marshals:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 6, AP: -3, D: 1}
      strike: {range: melee, A: 6, WS: 2+, S: 9, AP: -3, D: 3}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
