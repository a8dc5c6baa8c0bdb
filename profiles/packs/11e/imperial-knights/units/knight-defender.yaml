# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Defender:
    faction: Imperial Knights
    points: 385
    keywords: [character, imperial knights, imperium, knight defender, questoris, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 4+: ranged']
    weapons: [Conversion beam obliterator, Plasma executor, Twin incendine combustor, Phosphor blaster, Titanic feet]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Defender's Duty:
        friendly: ['-1 damage taken: allocated and own armiger']
      Selfless Protector:
        friendly: ['in cover: ranged and own imperial knights and if it is screened', 'invulnerable 4+: ranged and own imperial knights and if it is screened']
      Damaged: [damaged 9]
weapons:
  Conversion beam obliterator: {range: 36, A: 3, BS: 3+, S: 12, AP: -2, D: 4, abilities: [sustained hits D3, conversion 18]}
  Phosphor blaster: {range: 24, A: 1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [ignores cover, rapid fire 1]}
  Plasma executor:
    modes:
      standard: {range: 36, A: D6+3, BS: 3+, S: 8, AP: -2, D: 2, abilities: [blast]}
      supercharge: {range: 36, A: D6+3, BS: 3+, S: 9, AP: -3, D: 3, abilities: [blast, hazardous]}
  Titanic feet: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 2}
  Twin incendine combustor: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 20}
  digests: {Defender’s Duty: 48860807d5, Selfless Protector: 9a392147de, Conversion: 4c829001fa, Damaged: 3b0c0c5ddf, (models): 31187bfed5, (options): 8512b03a5a}
