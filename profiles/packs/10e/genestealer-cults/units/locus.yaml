# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Locus:
    faction: Genestealer Cults
    points: 45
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
    can_lead: [Hybrid Metamorphs, Neophyte Hybrids]
    beside:
    - {keywords: [primus]}
    - {keywords: [magus]}
    - {keywords: [acolyte iconward]}
weapons:
  Locus blades: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Sudden Assault: d9e00539bb, Bodyguard: db8f7078e3, (models): 8967c8aed8, (options): 5b3424a16e, (attachments): 2112e25bc0}
