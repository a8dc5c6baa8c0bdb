# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Locus:
    faction: Genestealer Cults
    points: 35
    keywords: [character, genestealer cults, great devourer, infantry, locus]
    toughness: 4
    save: 5+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Locus blades]
    rules:
      Fights First: [fights first]
      Sudden Assault:
        leading: [fights first]
      Bodyguard:
        leading: ['feel no pain 4+: own character and non-own locus']
    can_support: [Acolyte Hybrids with Autopistols, Acolyte Hybrids with Hand Flamers, Hybrid Metamorphs, Neophyte Hybrids]
weapons:
  Locus blades: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Support: 436b9970c0, Sudden Assault: d9e00539bb, Bodyguard: db8f7078e3, (models): 8967c8aed8, (options): 5b3424a16e, (attachments): 1b7a291bb5}
