# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tech-Priest Manipulus:
    faction: Adeptus Mechanicus
    points: 60
    keywords: [adeptus mechanicus, character, cult mechanicus, imperium, infantry, manipulus, tech priest, tech priest manipulus]
    toughness: 4
    save: 2+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Magnarail lance, Omnissian staff]
    rules:
      Galvanic Field:
        leading: [lethal hits]
      Defend the Divine Work:
        unit: ['invulnerable 4+: if used']
    options:
    - replace: [Magnarail lance]
      with:
      - [Transonic cannon]
    can_lead: [Corpuscarii Electro-Priests, Fulgurite Electro-Priests, Kataphron Breachers, Kataphron Destroyers, Skitarii Rangers, Skitarii Vanguard, Hastarii Exterminators, Servitor Battleclade, Hastarii Fusiliers]
weapons:
  Magnarail lance: {range: 36, A: 1, BS: 3+, S: 7, AP: -2, D: 3, abilities: [heavy]}
  Omnissian staff: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 2}
  Transonic cannon: {range: 12, A: D6, S: 4, AP: 0, D: 2, abilities: [devastating wounds, torrent]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Galvanic Field: 9cd90a9e93, Defend the Divine Work: 33afa11f63, (models): 849184f294, (options): c0ef57f806, (attachments): e1aa6a8c27}
