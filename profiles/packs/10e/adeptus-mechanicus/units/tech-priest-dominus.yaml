# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tech-Priest Dominus:
    faction: Adeptus Mechanicus
    points: 65
    keywords: [adeptus mechanicus, character, cult mechanicus, dominus, imperium, infantry, tech priest, tech priest dominus]
    toughness: 4
    save: 2+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Volkite blaster, Macrostubber, Omnissian axe]
    rules:
      Lord of the Machine Cult:
        leading: [feel no pain 5+, 'feel no pain 4+: own unit electro priests']
      Dataspike:
        unit: ['D6 mortal wounds on 4+: melee and vehicle']
      Dataspike (Hampered):
        enemy: ['-1 skill: melee and own unit vehicle']
    options:
    - replace: [Volkite blaster]
      with:
      - [Eradication ray]
    - replace: [Macrostubber]
      with:
      - [Phosphor serpenta]
    can_lead: [Corpuscarii Electro-Priests, Fulgurite Electro-Priests, Kataphron Breachers, Kataphron Destroyers, Skitarii Rangers, Skitarii Vanguard, Hastarii Exterminators, Servitor Battleclade, Hastarii Fusiliers]
weapons:
  Eradication ray:
    modes:
      dissipated: {range: 24, A: D3, BS: 3+, S: 6, AP: -1, D: 1}
      focused: {range: 12, A: D3, BS: 3+, S: 6, AP: -2, D: 2}
  Macrostubber: {range: 12, A: 5, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Omnissian axe: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2}
  Phosphor serpenta: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [ignores cover, pistol]}
  Volkite blaster: {range: 24, A: 3, BS: 3+, S: 5, AP: 0, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Lord of the Machine Cult: 6c39aa11b7, Dataspike: c8c7938da3, (models): 10301db048, (options): 2b006ae670, (attachments): e1aa6a8c27}
