# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Abominant:
    faction: Genestealer Cults
    points: 85
    keywords: [abominant, character, genestealer cults, great devourer, infantry]
    toughness: 6
    save: 5+
    wounds: 5
    leadership: 7+
    weapons: [Power sledgehammer]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      The Chosen One:
        leading: [fight on death 4+]
      Regenerating Gene-mass: [gets back up on 2+]
    can_lead: [Aberrants]
weapons:
  Power sledgehammer: {range: melee, A: 4, WS: 3+, S: 12, AP: -2, D: D6+1}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  surcharges: {from_copy: 3, later: 10}
  digests: {The Chosen One: 7ba48bbe72, Regenerating Gene-mass: 0d5353414e, (models): 72df0d830a, (options): 5c9773830f, (attachments): 6818835e60}
