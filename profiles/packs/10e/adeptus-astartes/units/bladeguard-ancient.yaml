# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Bladeguard Ancient:
    faction: Adeptus Astartes
    points: 45
    keywords: [adeptus astartes, ancient, bladeguard ancient, character, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy bolt pistol, Close combat weapon]
    rules:
      Deeds of Heroism:
        unit: ['+1 attacks: melee and if used']
    can_lead: [Bladeguard Veteran Squad]
    beside:
    - {keywords: [captain]}
    - {keywords: [chapter master]}
    - {keywords: [lieutenant]}
weapons:
  Close combat weapon: {range: melee, A: 5, WS: 2+, S: 4, AP: 0, D: 1}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Astartes Banner: c178424df2, Deeds of Heroism: b9b7243efc, (models): 420e261289, (options): 6757bef13c, (attachments): a012cce10f}
