# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Benefictus:
    faction: Genestealer Cults
    points: 70
    keywords: [benefictus, character, genestealer cults, great devourer, infantry, psyker]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Psionic Cascade, Close combat weapon]
    rules:
      Bio-horror Disruption:
        leading: ['lethal hits: ranged']
      Psionic Shield: ['invulnerable 4+: if used']
    can_lead: [Hybrid Metamorphs, Neophyte Hybrids]
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Psionic Cascade:
    modes:
      witchfire: {range: 18, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [ignores cover, psychic]}
      focused witchfire: {range: 18, A: 2, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [hazardous, ignores cover, psychic]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Bio‐horror Disruption: b892334c08, Psionic Shield: 742fe3ddb9, (models): fd76db8689, (options): fdb04c0305, (attachments): 738f8d54ba}
