# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Clamavus:
    faction: Genestealer Cults
    points: 50
    keywords: [character, clamavus, genestealer cults, great devourer, infantry]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 6+
    weapons: [Close combat weapon, Autopistol]
    can_support: [Acolyte Hybrids with Autopistols, Acolyte Hybrids with Hand Flamers, Hybrid Metamorphs, Neophyte Hybrids]
weapons:
  Autopistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Support: 436b9970c0, Voice of New Truths: ee69530285, Scrambler Array: 56b44bc5b7, (models): 574b1e9a00, (options): c977ccec2d, (attachments): 1b7a291bb5}
