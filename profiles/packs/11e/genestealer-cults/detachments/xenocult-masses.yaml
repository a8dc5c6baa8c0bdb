# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Hordes of the Faithful: ['heal 3 wounds: own unit neophyte hybrids and if it is in a terrain area']
  Slunk from the Underbelly:
    source: stratagem
    cp: 1
    for: neophyte hybrids
    turn: opponents
    unit: ['-1 ap taken: ranged']
  Fanatical Hail:
    source: stratagem
    cp: 1
    for: neophyte hybrids
    unit: ['reroll hits: ranged']
pack:
  name: Xenocult Masses
  points: 1
  tags: [hosts]
  enhancements:
    Inspired to Greatness:
      points: 15
      for: magus/primus
      rules:
        Inspired to Greatness: [reroll damage]
    Devious Disguises: {points: 15, for: genestealer cults and neophyte hybrids, upgrade: true, up_to: 3}
  digests: {Hordes of the Faithful: 1c4d82409d, Slunk from the Underbelly: 2d3c8040ab, Eyes of the Cult: 256c3ac1a2, Fanatical Hail: 7801ece693, Inspired to Greatness: b8a8cecdde, Devious Disguises: 0757cb3aff}
