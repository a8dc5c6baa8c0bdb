# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Spiritseer:
    faction: Aeldari
    points: 50
    keywords: [aeldari, asuryani, character, infantry, psyker, spiritseer, ynnari]
    toughness: 3
    save: 6+
    wounds: 3
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Shuriken pistol, Witch staff]
    rules:
      Stealth: [stealth]
      Spirit Mark:
        friendly: ['sustained hits 1: own unit wraith construct and non-own unit titanic and if the target is marked']
      Spiritseer: ['lone operative: if a wraith construct is within 3 inches']
      Tears of Isha:
        friendly: ['revive 1 model: own unit wraith construct and own below full and non-own unit monster', 'regain D3 wounds: own unit wraith construct and non-own below full', 'regain D3 wounds: own unit wraith construct and own below full and own unit monster']
weapons:
  Shuriken pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Witch staff: {range: melee, A: 2, WS: 2+, S: 3, AP: 0, D: D3, abilities: [anti-infantry 2+, psychic]}
pack:
  faction_keywords: [Asuryani]
  digests: {Spiritseer: 9c8c07182c, Spirit Mark: 829f76060f, Tears of Isha: 1a75187c52, (models): 5a079782a7, (options): 012dd009f6}
