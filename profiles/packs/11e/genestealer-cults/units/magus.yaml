# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Magus:
    faction: Genestealer Cults
    points: 50
    keywords: [character, genestealer cults, great devourer, infantry, magus, psyker]
    toughness: 3
    save: 5+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Magus stave, Autopistol]
    rules:
      Mind Control (Rolls 2-5):
        enemy: ['-1 to hit: ranged and if it rolls 2-5']
      Mind Control (Rolls 6):
        enemy: ['-1 to hit: ranged and if it rolls 6', '-1 to wound: ranged and if it rolls 6']
    can_lead: [Acolyte Hybrids with Autopistols, Acolyte Hybrids with Hand Flamers, Hybrid Metamorphs, Neophyte Hybrids]
weapons:
  Autopistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Magus stave: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  wargear:
    Force stave: {weapons: [Magus stave]}
  digests: {Spiritual Leader: f06a7afb98, Mind Control: bbb9848f13, Psychic Familiar: 4d8158cd39, (models): 27a841b88f, (options): 8d6a64a366, (attachments): eb6d9c2367}
