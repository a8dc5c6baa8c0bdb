# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Nexos:
    faction: Genestealer Cults
    points: 50
    keywords: [character, genestealer cults, great devourer, infantry, nexos]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 7+
    weapons: [Close combat weapon, Autopistol]
    can_support: [Acolyte Hybrids with Autopistols, Acolyte Hybrids with Hand Flamers, Hybrid Metamorphs, Neophyte Hybrids]
weapons:
  Autopistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Support: 436b9970c0, Battlefield Analysis: 9be421dc5a, Cult Infiltration: 3f43cfb6c5, (models): 568701d016, (options): ed685fbdd8, (attachments): 1b7a291bb5}
