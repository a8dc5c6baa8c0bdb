# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  High Marshal Helbrecht:
    faction: Black Templars
    points: 120
    keywords: [adeptus astartes, black templars, chapter master, character, epic hero, grenades, high marshal helbrecht, imperium, infantry, tacticus]
    toughness: 4
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Ferocity, Sword of the High Marshals]
    rules:
      Crusade of Wrath:
        leading: ['+1 attacks: melee', '+1 strength: melee']
      High Marshal:
        unit: ['D3 mortal wounds on 2-3 or 3 on 4-5 or D3+3 on 6: melee and non-own models 5+', 'D3 mortal wounds on 1-2 or 3 on 3-4 or D3+3 on 5+: melee and own models 5+ and non-own models 10+', 'D3 mortal wounds on 1 or 3 on 2-3 or D3+3 on 4+: melee and own models 10+ and non-own models 15+', '3 mortal wounds on 1-2 or D3+3 on 3+: melee and own models 15+ and non-own models 20+', '3 mortal wounds on 1 or D3+3 on 2+: melee and own models 20+']
    can_lead: [Assault Intercessor Squad, Crusader Squad, Intercessor Squad, Sword Brethren Squad, Fortis Kill Team, Decimus Kill Team]
weapons:
  Ferocity: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [anti-infantry 4+, devastating wounds]}
  Sword of the High Marshals:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 6, AP: -3, D: 1}
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -3, D: 3}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Crusade of Wrath: d86afa6fc2, High Marshal: 7f5e13eda7, (models): 58407bd75b, (options): 85cbe1b7d3, (attachments): 29cbce8713}
