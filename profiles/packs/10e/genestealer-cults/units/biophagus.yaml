# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Biophagus:
    faction: Genestealer Cults
    points: 50
    keywords: [biophagus, character, genestealer cults, great devourer, infantry]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 7+
    weapons: [Autopistol, Chemical vials, Injector goad]
    rules:
      Twisted Science:
        leading: ['lethal hits: melee']
      Biological Warfare: ['+3 attacks: melee and weapon injector goad and if used', '+3 damage: melee and weapon injector goad and if used']
      Alchemicus Familiar:
        source: wargear
        unit: ['+1 to wound: melee and infantry and if used']
    can_lead: [Aberrants, Hybrid Metamorphs, Neophyte Hybrids]
    beside:
    - {keywords: [primus]}
    - {keywords: [magus]}
    - {keywords: [acolyte iconward]}
weapons:
  Autopistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Chemical vials: {range: 6, A: 1, BS: 3+, S: 1, AP: -1, D: 2, abilities: [anti-infantry 2+]}
  Injector goad: {range: melee, A: 1, WS: 3+, S: 2, AP: 0, D: D3, abilities: [anti-infantry 2+]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  wargear:
    Alchemicus Familiar: {rules: {Alchemicus Familiar: ['+1 to wound: melee and infantry and if used']}}
  digests: {Twisted Science: d337e4f01d, Biological Warfare: 7856a72cd2, Alchemicus Familiar: f7fc75830b, (models): efb47c816b, (options): 11c8081777, (attachments): a0cb05c656}
