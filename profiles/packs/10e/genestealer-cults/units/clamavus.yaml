# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
    can_lead: [Hybrid Metamorphs, Neophyte Hybrids]
    beside:
    - {keywords: [primus]}
    - {keywords: [magus]}
    - {keywords: [acolyte iconward]}
weapons:
  Autopistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Voice of New Truths: ee69530285, Scrambler Array: 56b44bc5b7, (models): 574b1e9a00, (options): c977ccec2d, (attachments): 2112e25bc0}
